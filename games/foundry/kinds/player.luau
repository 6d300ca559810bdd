--!strict
local aiming = require("@kit/aiming")
local flight = require("@kit/flight")
local guns = require("../lib/guns")
local health = require("@kit/health")
local join = require("@kit/join")
local machine = require("../lib/machine")
local next_door = require("../lib/next_door")
local pointer = require("@kit/pointer")
local quick_time = require("@kit/quick_time")
local revive = require("../lib/revive")

-- Toward what is more than `beyond` cells away, where the camera may not show it.
local function point_at(self: Player, thing: Entity, beyond: number, color: string)
	local way = thing.position - self.position
	if vector.magnitude(way) > beyond then
		pointer(way, 44, color)
	end
end

local own: Kind = {
	help = "The inventor in the flying machine. With no gravity it is seen from above.",
	model = machine.MODEL,
	size = { 1.3, 1.3 },
	fields = { revivals = { type = "integer", min = 0, help = "How often it has been cranked back to life." } },
	sounds = { die = "blast" },

	-- Only its health running out brings it down.
	on_hurt = function() end,

	on_enter = function(self: Player, other: Entity)
		if other.kind == "key" and self.health > 0 then
			self.health = revive.HEALTH
		end
	end,

	draw = function(self: Player)
		machine.draw(self, self, self.velocity, aiming.angle(self), "#d8f0ff")
		for _, rival in game.find("rival") do
			point_at(self, rival, 10, "their_shot")
		end
		local door = next_door()
		if door then
			point_at(self, door, 3, "go")
		end
	end,
}

return kind(join({
	flight.part(),
	health.part({ most = revive.HEALTH, side = "inventor", sound = "hurt", on_empty = revive.stall }),
	aiming.part(guns.crank, 0.15),
	quick_time.part(revive.prompt),
	own,
}))
