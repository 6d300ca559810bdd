--!strict
local look = require("../lib/look")
local play = require("@kit/screens/play")

return play({
	look = look,
	hints = {
		level1 = { { "menu:left", "menu:right", "menu:up", "menu:down", words("Fly") }, { "fire", words("Fire") } },
	},
})
