--!strict
-- A level's distant layers, drifting by, for the menus.
local seas = require("./seas")

local scenery = {}

-- Fills a box with the part of the pictures that a level shows.
function scenery.draw(level: string, x: number, y: number, width: number, height: number, tint: string?)
	local sea, scale = seas(level), height / 900
	draw.push({ x = x, y = y, scale = scale, tint = tint })
	for depth, picture in { sea.water, sea.far, sea.near } do
		local scroll = vector.create(-(depth - 1) * 9 * draw.time(), -100)
		draw.image(picture, 0, 0, { width = width / scale, height = 900, tiled = true, scroll = scroll })
	end
	draw.pop()
end

function scenery.fill(level: string, tint: string?)
	local size = screens.size()
	scenery.draw(level, 0, 0, size.x, size.y, tint)
	draw.particles("rising", size.x / 2, size.y + 20, { age = draw.time() + 20 })
end

return scenery
