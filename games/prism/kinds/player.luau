--!strict
local scarf = require("../lib/scarf")
local worlds = require("../lib/worlds")

return kind(worlds.player({
	help = "Where the player starts.",
	sprite = "player",
	size = { 1, 1.25 },
	sounds = { jump = "jump", land = "land", die = "shatter", finish = "finish" },
	body = { size = { 0.66, 1.15 }, gravity = 38, max_fall = 14 },
	-- A long, slow jump leaves time to switch in the air.
	platformer = {
		speed = 8,
		acceleration = 48,
		braking = 70,
		air_acceleration = 42,
		jump_height = 3.5,
		fall_gravity = 1.1,
		release_gravity = 2.2,
		coyote_time = 0.12,
		jump_buffer = 0.12,
	},

	draw = function(self: Player)
		local color = draw.tween("color", draw.fade(worlds.current(self), 1), 0.2)
		local side = if self.facing.x < 0 then -1 else 1
		-- The clock of `draw` goes on after the level has ended, and the game's does not.
		if draw.time() - game.time() < 0.05 then
			scarf(draw.tween("wind", self.velocity, 0.25), side, color)
			draw.circle(side * 17, -13, 13, { fill = draw.fade(color, 0.75), blur = 16 })
		end
		draw.body()
	end,
}))
