--!strict
local creature = require("../lib/creature")

return kind({
	help = "Sinks and rises, and stings.",
	sprite = "jelly",
	size = { 0.85, 1.2 },
	fields = { path = { type = "path", default = { { 0, 4 } } } },
	patrol = { path = { field = "path" }, speed = 1.5, pause = 0.4 },
	hazard = {},
	draw = creature.glowing("#e088e0", 150),

	on_enter = function(self: Jelly, fish: Entity)
		creature.bite(self, fish, 20)
	end,
})
