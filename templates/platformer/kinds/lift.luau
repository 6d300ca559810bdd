--!strict
return kind({
	help = "A platform that travels along its path and back.",
	sprite = "lift",
	size = { 3, 0.5 },
	fields = {
		path = { type = "path", default = { { 5, 0 } }, help = "Its stops, in cells from where it starts." },
		speed = { default = 3, min = 0, max = 20, unit = "cells/s" },
		pause = { default = 0.5, min = 0, max = 60, unit = "s", help = "How long it waits at each stop." },
	},
	body = { platform = true },
	patrol = {
		path = { field = "path" },
		speed = { field = "speed" },
		pause = { field = "pause" },
	},
})
