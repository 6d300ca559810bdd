--!strict
return kind({
	help = "Rolls along its path and back.",
	model = "models/blade.model",
	size = { 0.7, 0.7, 1.3 },
	fields = {
		path = { type = "path", default = { { 4, 0, 0 } }, help = "Its stops, from where it starts." },
		speed = { default = 4, min = 0, max = 20, unit = "cells/s" },
	},
	patrol = { path = { field = "path" }, speed = { field = "speed" }, pause = 0.3 },
	hazard = {},
})
