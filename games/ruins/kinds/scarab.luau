--!strict
return kind({
	help = "Scuttles along its path and back, and bites.",
	model = "models/scarab.model",
	size = { 0.8, 0.8, 0.55 },
	fields = {
		path = { type = "path", default = { { 4, 0, 0 } }, help = "Its stops, from where it starts." },
		speed = { default = 2.5, min = 0, max = 20, unit = "cells/s" },
	},
	patrol = { path = { field = "path" }, speed = { field = "speed" }, pause = 0.5 },
	hazard = {},
})
