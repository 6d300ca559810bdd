--!strict
local look = require("../lib/look")
local play = require("@kit/screens/play")
local tap_to_walk = require("@kit/tap_to_walk")

return play({
	look = look,
	fields = tap_to_walk.fields,
	hints = {
		gate = {
			{ "menu:left", "menu:right", "menu:up", "menu:down", words("Walk, or click where to go") },
			{ "menu:pause", words("Pause") },
		},
	},

	on_tick = function(self: PlayScreen)
		tap_to_walk.on_tick(self, { "apple", "key", "door" })
	end,

	under = function(self: PlayScreen)
		draw.level()
		tap_to_walk.draw(self, "#ffffff")
	end,
})
