--!strict
local thing = require("../lib/thing")
local worlds = require("../lib/worlds")

return thing({
	help = "A fall of dye, which switches whoever is in it.",
	sprite = "dye",
	size = { 1, 6 },
	fields = { into = { options = worlds.names } },

	on_touch = function(self: Dye, other: Entity)
		worlds.enter(other, self.into)
	end,
})
