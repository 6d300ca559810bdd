--!strict
return kind({
	help = "Goes along its path and back. Touching it kills.",
	model = "models/beetle.model",
	size = { 0.9, 0.9, 0.6 },
	fields = {
		path = { type = "path", default = { { 4, 0, 0 } }, help = "Its stops, in cells from where it starts." },
		speed = { default = 2, min = 0, max = 20, unit = "cells/s" },
	},
	patrol = { path = { field = "path" }, speed = { field = "speed" }, pause = 0.4 },
	hazard = {},
})
