--!strict
local thing = require("../lib/thing")

return thing({
	help = "A platform that travels along its path and back.",
	sprite = "lift",
	size = { 3, 0.5 },
	fields = {
		path = { type = "path", default = { { 6, 0 } }, help = "Its stops, in cells from where it starts." },
		speed = { default = 3, min = 0, max = 20, unit = "cells/s" },
	},
	body = { platform = true },
	patrol = { path = { field = "path" }, speed = { field = "speed" }, pause = 0.8 },
})
