--!strict
local creature = require("../lib/creature")

return kind({
	help = "Bars a gap five cells high, until every beacon is lit.",
	sprite = "seal",
	size = { 1, 5 },
	body = { solid = true },
	draw = creature.glowing("#9088d0", 240),
})
