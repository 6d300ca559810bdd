--!strict
local worlds = require("../lib/worlds")

-- It streams out behind, and hangs when at rest.
local function scarf(self: Player, side: number, color: string)
	local wind = draw.tween("wind", self.velocity, 0.25)
	local step = vector.normalize(vector.create(-side * 4 - wind.x * 1.5, 4 - wind.y * 0.9)) * 4.4
	local across, at = vector.create(-step.y, step.x), vector.create(-side * 3, -2)
	for knot = 1, 6 do
		local onward = at + step + across * math.sin(draw.time() * 11 - knot) * (0.15 + vector.magnitude(wind) * 0.04)
		draw.line(at.x, at.y, onward.x, onward.y, color, 5.4 - knot * 0.45)
		at = onward
	end
end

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
			scarf(self, side, color)
			draw.circle(side * 17, -13, 13, { fill = draw.fade(color, 0.75), blur = 16 })
		end
		draw.body()
	end,
}))
