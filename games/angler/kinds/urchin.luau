--!strict
local creature = require("../lib/creature")

return kind({
	help = "Pricks whatever touches it.",
	sprite = "urchin",
	size = { 0.8, 0.8 },
	hazard = {},

	on_enter = function(self: Urchin, fish: Entity)
		creature.bite(self, fish, 15)
	end,
})
