--!strict
-- The colours, the backdrop and the sounds of every screen.
local look = require("@kit/look")

local function backdrop()
	local corner, size = screens.corner(), screens.size()
	local scale = math.max(size.x / 1280, size.y / 720)
	draw.image("art/cavern.svg", corner.x + size.x / 2, corner.y + size.y, {
		width = 1280 * scale,
		align = "centre",
		valign = "bottom",
	})
end

return look({
	text = "#fbf0da",
	muted = "#bfaec4",
	accent = "#f5c24a",
	on_accent = "#2c1608",
	panel = "#1e1628fa",
	button = "#56303c",
	track = "#100b18",
	shade = "#0c0812b0",
	radius = 9,
	backdrop = backdrop,
	sounds = { move = "menu_move", accept = "menu_accept", back = "menu_back" },
})
