--!strict
local hud = require("../lib/hud")
local look = require("../lib/look")
local mouse_stick = require("../lib/mouse_stick")
local play = require("@kit/screens/play")
local tap_to_walk = require("@kit/tap_to_walk")

local USABLE = { "moonstone", "purse", "key", "lever", "door", "hatch", "fern", "laundry" }

local fields = table.clone(tap_to_walk.fields)
fields.grip = { type = "vector", help = "Where the mouse took hold of the stick." }
fields.countdown = { type = "list", help = "When a timed switch was pulled, its seconds and its colour." }

local function has_mouse_stick(): boolean
	return settings.scheme == "thumbsticks" and controls.device() ~= "touch"
end

-- The share of a timed switch's time that is left.
local function time_left(self: PlayScreen): number
	local pulled = self.countdown
	return if pulled[1] and levels.outcome() == "running" then 1 - (game.time() - pulled[1]) / pulled[2] else 0
end

local function listen(self: PlayScreen, player: Entity)
	local speed = vector.magnitude(player.velocity)
	if speed > 3.5 and game.tick() % 12 == 0 then
		sound.play("step", { volume = 2.5, pitch = 0.9 + math.random() * 0.2 })
	elseif speed > 0.5 and game.tick() % 24 == 0 then
		sound.play("step", { volume = 0.6, pitch = 1.2 + math.random() * 0.2 })
	end
	if time_left(self) > 0 and game.tick() % 20 == 0 then
		sound.play("menu_move", { pitch = 1.6 - time_left(self) * 0.6 })
	end
end

return play({
	look = look,
	fields = fields,
	hud = hud.draw,

	on_tick = function(self: PlayScreen)
		local player, outcome = game.player(), levels.outcome()
		if settings.scheme == "tap" then
			tap_to_walk.on_tick(self, USABLE)
		elseif has_mouse_stick() then
			mouse_stick.on_tick(self)
		end
		if game.tick() < 2 then
			self.countdown, self.way = {}, {}
		elseif player and outcome == "running" then
			listen(self, player)
		elseif outcome == "finished" and hud.taken() > (save.purses[self.level] or 0) then
			local best = table.clone(save.purses)
			best[self.level] = hud.taken()
			save.purses = best
		end
	end,

	on_event = function(self: PlayScreen, _: string, at: vector)
		local lever: Lever = game.within(at, vector.create(0.1, 0.1), "lever")[1] :: any
		self.countdown = { game.time(), lever.seconds, lever.circuit } :: { any }
	end,

	under = function(self: PlayScreen)
		draw.level()
		tap_to_walk.draw(self, "cream")
		if has_mouse_stick() then
			mouse_stick.draw(self)
		end
		if time_left(self) > 0 then
			draw.push({ entity = game.player(), y = -140 })
			draw.circle(0, 0, 22, "ink")
			draw.arc(0, 0, 18, -90, -90 + 360 * time_left(self), self.countdown[3])
			draw.pop()
		end
	end,
})
