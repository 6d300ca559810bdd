--!strict
local look = require("@kit/look")

local function swamp()
	local corner, size = screens.corner(), screens.size()
	local bottom = corner.y + size.y
	draw.rect(corner.x - 1, corner.y - 1, size.x + 2, size.y + 2, { fill = { from = "#123f4a", to = "#e8c46a" } })
	draw.image("art/trees.svg", corner.x - 1, bottom - 640, { width = size.x + 2, height = 520, tiled = true })
	draw.rect(corner.x - 1, bottom - 130, size.x + 2, 132, { fill = { from = "#2b7f78", to = "#12444d" } })
	draw.image("art/reeds.svg", corner.x - 1, bottom - 250, { width = size.x + 2, height = 252, tiled = true })
	for fly = 1, 26 do
		local time = draw.time() * 0.5 + fly
		local x = corner.x + draw.random(fly, 1) * size.x + math.sin(time) * 30
		local y = corner.y + draw.random(fly, 2) * size.y * 0.8 + math.cos(time * 1.3) * 20
		draw.circle(x, y, 5, { fill = draw.fade("#f6ffa8", 0.5 + 0.4 * math.sin(time * 4)), blur = 5 })
	end
end

return look({
	text = "#fffbe8",
	muted = "#a9cfc0",
	accent = "#c8f05a",
	on_accent = "#1b3005",
	panel = "#0d2b2ef2",
	button = "#22595a",
	track = "#071a1c",
	shade = "#071a1cb0",
	backdrop = swamp,
	sounds = { move = "menu_move", accept = "menu_accept", back = "menu_back" },
})
