--!strict
local creature = require("../lib/creature")

return kind({
	help = "A good meal that has to be caught.",
	sprite = "sprat",
	size = { 1.7, 1.3 },
	fields = { food = creature.worth(24), energy = creature.worth(0), path = { type = "path", default = { { 4, 0 } } } },
	patrol = { path = { field = "path" }, speed = 2.2, pause = 0.4 },
	on_timer = creature.come_back,

	draw = function(self: Sprat)
		creature.draw_prey(self, "#607c98", 90)
	end,
})
