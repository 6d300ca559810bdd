--!strict
local look = require("../lib/look")
local play = require("@kit/screens/play")

return play({
	look = look,
	hints = {
		meadow = { { "left", "right", words("Run") }, { "jump", words("Jump") }, { "menu:pause", words("Pause") } },
	},
})
