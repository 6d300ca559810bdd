--!strict
return kind({
	help = "A floating stone that carries the player.",
	model = "models/raft.model",
	size = { 2.4, 2.4, 0.4 },
	fields = {
		path = { type = "path", default = { { 0, -4, 0 } }, help = "Its stops, from where it starts." },
		speed = { default = 2, min = 0, max = 20, unit = "cells/s" },
	},
	patrol = { path = { field = "path" }, speed = { field = "speed" }, pause = 0.9 },
	body = { solid = true },
})
