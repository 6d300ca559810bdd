--!strict
local look = require("../lib/look")
local page = require("@kit/screens/credits")

return page({
	look = look,
	heading = words("About"),
	sections = {
		{ words("How to play"), words("Drop each layer onto the cake. What hangs over is lost."), words("Three perfect drops in a row win some width back.") },
		{ words("Endless"), words("Build until you miss.") },
		{ words("Time Attack"), words("You have 60 seconds and 3 lives. Last until the bell, or you score nothing.") },
	},
})
