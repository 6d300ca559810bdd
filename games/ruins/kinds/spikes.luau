--!strict
return kind({
	help = "Rises from the floor and sinks again.",
	model = "models/spikes.model",
	size = { 1.7, 1.9, 0.8 },
	fields = {
		path = { type = "path", default = { { 0, 0, -1 } }, help = "Its stops, from where it starts." },
		speed = { default = 4, min = 0, max = 20, unit = "cells/s" },
	},
	patrol = { path = { field = "path" }, speed = { field = "speed" }, pause = 1.2 },
	hazard = {},
})
