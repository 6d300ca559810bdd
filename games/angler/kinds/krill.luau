--!strict
local creature = require("../lib/creature")

return kind({
	help = "A small meal that hardly moves.",
	sprite = "krill",
	size = { 1.6, 1.5 },
	fields = { food = creature.worth(14), energy = creature.worth(0), path = { type = "path", default = { { 1, 0 } } } },
	patrol = { path = { field = "path" }, speed = 0.4, pause = 0.4 },
	on_timer = creature.come_back,

	draw = function(self: Krill)
		creature.draw_prey(self, "#a87088", 90)
	end,
})
