--!strict
local thing = require("../lib/thing")

return thing({
	help = "Deadly. Widen it for a thicket.",
	sprite = "thorns",
	size = { 1, 0.5 },
	hazard = {},
})
