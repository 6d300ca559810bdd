--!strict
return kind({
	help = "Waddles along its path. Being seen by it ends the attempt.",
	sprite = "goose",
	fields = {
		path = { type = "path", default = { { 3, 0 } }, help = "Its stops, in cells from where it starts." },
		circular = { default = false, help = "Goes round, and not back the way that it came." },
		speed = { default = 1.6, min = 0, max = 10, unit = "cells/s" },
	},
	body = { size = { 0.5, 0.5 } },
	patrol = { path = { field = "path" }, circular = { field = "circular" }, speed = { field = "speed" }, pause = 1, turn = 240 },
	sight = { range = 3, angle = 60, triangle = true, color = "#ff5a3c70" },
	hazard = {},

	on_see = function(self: Goose, player: Entity)
		player:hurt(self)
	end,
})
