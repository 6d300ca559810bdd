--!strict
local look = require("../lib/look")
local play = require("@kit/screens/play")

return play({
	look = look,
	hints = {
		gatehouse = { { "menu:left", "menu:right", "menu:up", "menu:down", words("Walk") }, { "menu:pause", words("Pause") } },
	},
})
