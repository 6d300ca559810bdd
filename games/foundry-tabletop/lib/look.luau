--!strict
-- The colours and the sounds of every screen.
local look = require("@kit/look")

local function backdrop()
	local corner, size = screens.corner(), screens.size()
	local shade: DrawGradient = { from = "#1a1d26", to = "#3c2014" }
	draw.rect(corner.x, corner.y, size.x, size.y, { fill = shade })
	for index, share in { vector.create(0.06, 0.85), vector.create(0.95, 0.12), vector.create(0.22, 0.02) } do
		local at, angle = corner + size * share, draw.time() * (index % 2 * 8 - 4)
		local style: any = {
			height = 660 - index * 120,
			align = "centre",
			valign = "middle",
			angle = angle,
			opacity = 0.07,
		}
		draw.image("art/cog.svg", at.x, at.y, style)
	end
end

return look({
	text = "#f6ecd4",
	muted = "#c0ae90",
	accent = "#e8b04c",
	on_accent = "#2a1a06",
	panel = "#1c1816f4",
	button = "#48372b",
	track = "#0e0c0b",
	shade = "#0c0a0aa0",
	radius = 6,
	backdrop = backdrop,
	sounds = { move = "menu_move", accept = "menu_accept", back = "menu_back" },
})
