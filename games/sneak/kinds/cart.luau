--!strict
return kind({
	help = "Rolls along its path and back. It hides whoever walks beside it.",
	sprite = "cart",
	fields = {
		path = { type = "path", default = { { 8, 0 } }, help = "Its stops, in cells from where it starts." },
		speed = { default = 1.8, min = 0, max = 8, unit = "cells/s" },
	},
	body = { size = { 1, 0.8 }, solid = true },
	patrol = { path = { field = "path" }, speed = { field = "speed" }, pause = 2 },
})
