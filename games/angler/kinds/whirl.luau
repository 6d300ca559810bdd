--!strict
local creature = require("../lib/creature")

return kind({
	help = "The way down to the next level.",
	sprite = "whirl",
	size = { 2.2, 2.2 },
	exit = {},
	draw = creature.glowing("#b0f0ff", 400),
})
