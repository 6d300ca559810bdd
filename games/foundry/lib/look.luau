--!strict
local look = require("@kit/look")

local function backdrop()
	local size = screens.size()
	local shade: DrawGradient = { from = "#1a1d26", to = "#3c2014" }
	draw.rect(0, 0, size.x, size.y, { fill = shade })
	for index, at in { vector.create(0.06, 0.85), vector.create(0.95, 0.12), vector.create(0.9, 0.95) } do
		local angle = draw.time() * (index % 2 * 12 - 6)
		draw.image("art/cog.svg", size.x * at.x, size.y * at.y, { height = 640 - index * 110, align = "centre", valign = "middle", angle = angle, opacity = 0.1 })
	end
end

return look({
	text = "#f6ecd4",
	muted = "#c0ae90",
	accent = "#e8b04c",
	on_accent = "#2a1a06",
	panel = "#1c1816f0",
	button = "#48372b",
	track = "#0e0c0b",
	shade = "#0c0a0aa0",
	radius = 6,
	backdrop = backdrop,
	sounds = { move = "menu_move", accept = "menu_accept", back = "menu_back" },
})
