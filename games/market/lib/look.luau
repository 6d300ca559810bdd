--!strict
local look = require("@kit/look")

-- The street covers the window, and stands on its bottom edge.
local function backdrop()
	local corner, size = screens.corner(), screens.size()
	local width = math.max(size.x, size.y * 16 / 9)
	local foot = corner + vector.create(size.x / 2, size.y)
	draw.image("art/street.svg", foot.x, foot.y, { width = width, align = "centre", valign = "bottom" })
end

return look({
	text = "#fff6e2",
	muted = "#cdb593",
	accent = "#ffd24a",
	on_accent = "#3a2618",
	panel = "#2e1d13fa",
	button = "#6b4428",
	track = "#1c110a",
	shade = "#1c110a99",
	radius = 12,
	backdrop = backdrop,
	sounds = { move = "menu_move", accept = "menu_accept", back = "menu_back" },
})
