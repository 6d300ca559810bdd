--!strict
-- The colours, the sounds and the backdrop of every screen.
local look = require("@kit/look")

-- From far to near: a picture, its top, its height, and how many pixels it drifts in a second.
local SCENERY = {
	{ path = "art/meadow_sky.svg", top = 0, height = 420, speed = 3 },
	{ path = "art/meadow_peaks.svg", top = 150, height = 260, speed = 6 },
	{ path = "art/meadow_hills.svg", top = 260, height = 220, speed = 11 },
	{ path = "art/meadow_lake.svg", top = 350, height = 520, speed = 18 },
}

local function backdrop()
	local size = screens.size()
	local scale = size.y / 560
	draw.rect(0, 0, size.x, size.y, "#7cc8f4")
	draw.push({ scale = scale })
	for _, far in SCENERY do
		local scroll = vector.create(-game.time() * far.speed, 0)
		draw.image(far.path, 0, far.top, { width = size.x / scale, height = far.height, tiled = true, scroll = scroll })
	end
	draw.pop()
	draw.rect(0, 0, size.x, size.y, { fill = { from = "#1b2a6b70", to = "#14173f38" } })
end

return look({
	accent = "#ffb648",
	backdrop = backdrop,
	sounds = { move = "menu_move", accept = "menu_accept", back = "menu_back" },
})
