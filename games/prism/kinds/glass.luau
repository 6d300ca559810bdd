--!strict
local thing = require("../lib/thing")

return thing({
	help = "A floor or a wall, of any size.",
	sprite = "glass",
	body = { solid = true },
})
