--!strict
local look = require("../lib/look")
local credits = require("@kit/screens/credits")

return credits({
	look = look,
	sections = {
		{ words("A game by"), words("Your name here") },
		{ words("Made with"), "Playproof" },
	},
})
