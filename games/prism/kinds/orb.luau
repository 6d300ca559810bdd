--!strict
local thing = require("../lib/thing")

return thing({
	help = "Something to collect. Each level has three.",
	sprite = "orb",
	sounds = { collect = "orb" },
	pickup = { gives = "orbs" },
})
