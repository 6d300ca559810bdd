--!strict
local thing = require("../lib/thing")

return thing({
	help = "A deadly arc, along the longer side of its box.",
	sprite = "beam",
	size = { 0.4, 4 },
	hazard = {},
})
