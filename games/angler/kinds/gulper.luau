--!strict
local creature = require("../lib/creature")

return kind({
	help = "A giant eel that goes round its path. One bite takes most of the hunger bar.",
	sprite = "gulper",
	size = { 3.8, 1.9 },
	fields = { path = { type = "path", default = { { 14, 0 } } } },
	patrol = { path = { field = "path" }, speed = 4.5, circular = true },
	hazard = {},

	on_enter = function(self: Gulper, fish: Entity)
		creature.bite(self, fish, 55)
	end,

	draw = function(self: Gulper)
		local way = if self.facing.x < 0 then -1 else 1
		draw.body()
		draw.light(way * 60, 0, 210, { color = "#a04878" })
		draw.light(way * -290, 0, 130, { color = "#ff8ae0" })
	end,
})
