--!strict
-- What all that keep watch share.
local circuit = require("./circuit")
local listener = require("@kit/listener")
local masks = require("./masks")
local paint = require("./paint")

-- In cells a second: between a walk and a run.
local QUIET = 3.5

local watch = {}

function watch.spot(self: any, other: Entity)
	if other.is_player then
		self.alarmed, (other :: any).alarmed = true, true
		effects.shake(0.08)
		effects.rumble()
		other:hurt(self)
	end
end

-- Turns the guards and dogs within `range` cells toward a noise.
function watch.noise(at: vector, range: number, seconds: number?)
	for _, name in { "guard", "dog" } do
		for _, other in game.find(name) do
			if vector.magnitude(other.position - at) <= range then
				other:send("noise", { x = at.x, y = at.y, seconds = seconds })
			end
		end
	end
end

type Breed = { help: string, sprite: string, voice: string, height: number, speed: number, range: number, angle: number, ears: number }

function watch.walker(breed: Breed): Kind
	local function hear(self: Guard, at: vector, seconds: number?)
		if listener.hear(self, at, seconds) then
			sound.play(breed.voice, { at = self.position })
		end
	end

	return kind({
		help = breed.help,
		sprite = breed.sprite,
		fields = {
			path = { type = "path", help = "Its stops, in cells from where it starts." },
			circular = { default = false, help = "Goes round, and not back the way that it came." },
			looks = { type = "list", help = "With no path: the angles that it faces in turn. 0 is down and to the right." },
			speed = { default = breed.speed, min = 0, max = 8, unit = "cells/s" },
			pause = { default = 1.2, min = 0, max = 20, unit = "s" },
			range = { default = breed.range, min = 1, max = 12, unit = "cells" },
			alarmed = { default = false, help = "This is set in play." },
		},
		body = { size = { 0.5, 0.5 }, mask = masks.watcher },
		patrol = {
			path = { field = "path" },
			circular = { field = "circular" },
			looks = { field = "looks" },
			speed = { field = "speed" },
			pause = { field = "pause" },
			turn = 200,
		},
		sight = { range = { field = "range" }, angle = breed.angle, triangle = true, color = "#ffd21f88" },
		hearing = { range = breed.ears, quiet = QUIET },

		on_see = watch.spot,
		on_touch = watch.spot,
		on_timer = listener.on_timer,

		on_hear = function(self: Guard, player: Entity)
			hear(self, player.position)
		end,

		on_signal = function(self: Guard, _: string, noise: any)
			hear(self, vector.create(noise.x, noise.y), noise.seconds)
		end,

		draw = function(self: Guard)
			paint.figure(self, breed.sprite, self.alarmed)
			paint.light(260, "#685830")
			paint.bubble(if self.alarmed then "!" elseif self.halted then "?" else nil, breed.height)
		end,
	})
end

type Make = { help: string, sprite: string, range: number, angle: number, turn: number, color: string }

-- A machine on a post. It is deaf, and a switch can turn it off or on.
function watch.turret(make: Make): Kind
	return kind({
		help = make.help,
		sprite = make.sprite,
		fields = {
			looks = { type = "list", default = { 0, 90 }, help = "The angles that it faces in turn. 0 is down and to the right." },
			pause = { default = 2, min = 0.1, max = 20, unit = "s", help = "For each angle, with the turn to it." },
			reach = { default = make.range, min = 1, max = 14, unit = "cells" },
			range = { default = make.range, min = 0, max = 14, unit = "cells", help = "How far it sees at first: 0 is off." },
			circuit = circuit.field,
			alarmed = { default = false, help = "This is set in play." },
		},
		body = { size = { 0.4, 0.4 }, solid = true, mask = masks.watcher },
		patrol = { looks = { field = "looks" }, pause = { field = "pause" }, turn = make.turn },
		sight = { range = { field = "range" }, angle = make.angle, triangle = true, color = make.color },

		on_see = watch.spot,

		on_signal = function(self: Camera)
			self.range = if self.range > 0 then 0 else self.reach
		end,

		draw = function(self: Camera)
			-- Its sixteen frames go once round.
			local frame = math.round(math.atan2(self.facing.y, self.facing.x) / math.pi * 8) % 16
			local tint = if self.range > 0 then "#ffffff" else "#8080a0"
			draw.sprite(make.sprite, 0, 0, { animation = "turn", time = (frame + 0.5) / 10, tint = tint })
			paint.badge(self.circuit, -26)
			if self.range > 0 then
				paint.light(300, "#484c58")
			end
			paint.bubble(if self.alarmed then "!" else nil, 100)
		end,
	})
end

return watch
