--!strict
local creature = require("../lib/creature")

-- Cells a tick.
local LURE = 0.09

return kind({
	help = "Food and energy. It swims to the light.",
	sprite = "glimmer",
	size = { 1.7, 1.3 },
	fields = { food = creature.worth(14), energy = creature.worth(15) },
	patrol = { path = { { 1, 0 } }, speed = 0.6 },
	sight = { range = 6, angle = 360 },
	on_timer = creature.come_back,

	on_see = function(self: Glimmer, player: Entity)
		local fish = player :: Fish
		local way = fish.position - self.position
		if fish.lit and self.mask ~= 0 and way ~= vector.zero then
			self.facing = vector.normalize(way)
			self:move(self.facing * LURE)
		end
	end,

	draw = function(self: Glimmer)
		creature.draw_prey(self, "#70d8f0", 130)
	end,
})
