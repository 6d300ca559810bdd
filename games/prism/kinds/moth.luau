--!strict
local thing = require("../lib/thing")

return thing({
	help = "Deadly. It flies along its path and back, or round it.",
	sprite = "moth",
	fields = {
		path = { type = "path", default = { { 4, 0 } }, help = "In cells from where it starts." },
		speed = { default = 3, min = 0, max = 20, unit = "cells/s" },
		circular = { default = false },
	},
	body = { size = { 0.7, 0.7 } },
	patrol = { path = { field = "path" }, speed = { field = "speed" }, circular = { field = "circular" } },
	hazard = {},
})
