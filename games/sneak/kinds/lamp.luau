--!strict
local masks = require("../lib/masks")
local paint = require("../lib/paint")

return kind({
	help = "A street lamp. Its light is only for show.",
	sprite = "lamp",
	body = { size = { 0.25, 0.25 }, solid = true, mask = masks.low },

	draw = function()
		draw.body()
		paint.light(460, "#987030")
	end,
})
