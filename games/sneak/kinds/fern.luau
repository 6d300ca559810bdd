--!strict
local masks = require("../lib/masks")

return kind({
	help = "Cover: the thief can walk into it, and nobody can see in.",
	sprite = "fern",
	body = { solid = true, mask = masks.cover },
})
