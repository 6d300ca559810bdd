--!strict
local masks = require("../lib/masks")

return kind({
	help = "Stops the thief, but hides nothing.",
	sprite = "rope",
	body = { size = { 1, 0.3 }, solid = true, mask = masks.low },
})
