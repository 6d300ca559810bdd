--!strict
-- The night sky and the water.

local lagoon = {}

function lagoon.sky(water_line: number)
	local corner, size = screens.corner(), screens.size()
	draw.rect(corner.x - 1, corner.y - 1, size.x + 2, size.y + 2, { fill = { from = "#0a1233", to = "#24508f" } })
	for star = 1, 80 do
		local glow = draw.fade("#dfeaff", 0.35 + 0.25 * math.sin(draw.time() * 1.5 + star))
		draw.circle(corner.x + draw.random(star, 1) * size.x, corner.y + draw.random(star, 2) * size.y * 0.75, 0.8 + draw.random(star, 3), glow)
	end
	local x = corner.x + size.x * 0.93
	draw.circle(x, water_line - 380, 90, { fill = "#cfe0ff38", blur = 70 })
	draw.circle(x, water_line - 380, 40, { fill = { from = "#fffbe6", to = "#d5ddf5", angle = 45 } })
	draw.image("art/shore.svg", corner.x - 1, water_line - 255, { width = size.x + 2, height = 260, tiled = true })
	lagoon.water(water_line - 12, "#1f5f9e", 9)
end

function lagoon.water(top: number, color: string, drift: number)
	local corner, size = screens.corner(), screens.size()
	local scroll = vector.create(draw.time() * drift, 0)
	draw.image("art/waves.svg", corner.x - 1, top, { width = size.x + 2, height = 24, tiled = true, scroll = scroll, tint = color })
	draw.rect(corner.x - 1, top + 24, size.x + 2, size.y, color)
end

return lagoon
