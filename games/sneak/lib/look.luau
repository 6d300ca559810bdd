--!strict
-- The colours, the backdrop and the sounds of every screen.
local look = require("@kit/look")

local function night()
	local corner, size, time = screens.corner(), screens.size(), draw.time()
	local sky: DrawGradient = { from = "#0e1130", to = "#4a3f8f" }
	draw.rect(corner.x, corner.y, size.x, size.y, { fill = sky })
	draw.push({ x = corner.x, y = corner.y })
	for star = 1, 50 do
		local glint = draw.fade("cream", 0.5 + 0.4 * math.sin(time * 1.5 + star))
		draw.circle(draw.random(star, 1) * size.x, draw.random(star, 2) * size.y * 0.6, 1 + draw.random(star, 3), glint)
	end
	draw.circle(size.x * 0.82, 170, 130, { fill = "#ffe9b030", blur = 80 })
	draw.circle(size.x * 0.82, 170, 78, "cream")
	for crater = 1, 4 do
		local turn = crater * 1.7
		draw.circle(size.x * 0.82 + math.cos(turn) * 42, 170 + math.sin(turn) * 40, 6 + crater * 3, "#ecd295")
	end
	for beam = 1, 2 do
		draw.push({ x = size.x * (beam * 0.64 - 0.46), y = size.y, angle = math.sin(time * 0.4 + beam * 2.4) * 24 })
		local fading: DrawGradient = { from = "#cfe0ff00", to = "#cfe0ff44" }
		draw.polygon({ vector.zero, vector.create(-90, -760), vector.create(90, -760) }, { fill = fading })
		draw.pop()
	end
	for x = 0, size.x, 1280 do
		draw.image("art/skyline.svg", x, size.y - 359)
	end
	local x, right = (time * 150 + 260) % (size.x + 500) - 60, vector.create(1, 0)
	draw.sprite("thief", x, size.y - 42, { animation = "run", facing = right, scale = 0.8 })
	draw.sprite("guard", x - 190, size.y - 42, { animation = "run", facing = right, scale = 0.8 })
	draw.sprite("dog", x - 290, size.y - 42, { animation = "run", facing = right, scale = 0.8 })
	draw.pop()
end

return look({
	accent = "#ffd98a",
	on_accent = "#241a08",
	panel = "#12142ff0",
	button = "#343a78",
	radius = 10,
	backdrop = night,
	sounds = { move = "menu_move", accept = "menu_accept", back = "menu_back" },
})
