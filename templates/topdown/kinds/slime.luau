--!strict
return kind({
	help = "Slides along its path and back. Touching it kills.",
	sprite = "slime",
	fields = {
		path = { type = "path", default = { { 3, 0 } }, help = "Its stops, in cells from where it starts." },
		speed = { default = 2.5, min = 0, max = 20, unit = "cells/s" },
	},
	body = { size = { 0.65, 0.55 } },
	patrol = { path = { field = "path" }, speed = { field = "speed" }, pause = 0.3 },
	hazard = {},
})
