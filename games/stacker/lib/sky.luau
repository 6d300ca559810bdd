--!strict
-- The backdrop, from the town's roofs at noon up to the stars.

-- The top and the bottom of the sky, at every STAGE pixels of height.
local COLORS = { { "#6ec3f0", "#ffe8d1" }, { "#7d9cf0", "#ffc2b0" }, { "#5a4aa8", "#f58fa8" }, { "#171a4a", "#4a3a8c" } }
local STAGE = 600

-- `climbed` is how far the view has risen, and `ground` the y of the table before it did.
return function(climbed: number, ground: number)
	local corner, size = screens.corner(), screens.size()
	local stage = math.clamp(climbed / STAGE, 0, #COLORS - 1.001)
	local low, high = COLORS[stage // 1 + 1], COLORS[stage // 1 + 2]
	local fill: DrawGradient = { from = draw.mix(low[1], high[1], stage % 1), to = draw.mix(low[2], high[2], stage % 1) }
	draw.rect(corner.x - 1, corner.y - 1, size.x + 2, size.y + 2, { fill = fill })

	for star = 1, if stage > 1.4 then 70 else 0 do
		local twinkle = math.min(stage - 1.4, 1) * (0.65 + 0.35 * math.sin(draw.time() * 2 + star))
		local y = (draw.random(star, 2) * size.y + climbed * 0.04) % size.y
		draw.circle(corner.x + draw.random(star, 1) * size.x, corner.y + y, 1 + draw.random(star, 3) * 2, draw.fade("#fff6d6", twinkle))
	end
	local sun = vector.create(corner.x + size.x * 0.8, corner.y + 150 + climbed * 0.36)
	draw.circle(sun.x, sun.y, 100, { fill = "#fff3c470", blur = 70 })
	draw.circle(sun.x, sun.y, 54, "#fff8dc")

	for cloud = 1, 9 do
		local near = 0.3 + 0.07 * cloud
		local x = (draw.random(cloud, 4) * 3000 + draw.time() * 14 * near) % (size.x + 300) - 280
		local y = (draw.random(cloud, 5) * 2000 + climbed * near * 0.7) % (size.y + 200) - 130
		local tint = draw.mix("#ffffff", fill.to, 0.2 + stage * 0.2)
		draw.image("art/cloud.svg", corner.x + x, corner.y + y, { width = 280 * near, tint = tint, opacity = 0.35 + near * 0.6 })
	end

	local across: DrawPicture = { width = size.x + 2, height = 300, tiled = true }
	draw.image("art/town.svg", corner.x - 1, ground - 290 + climbed * 0.45, across)
	draw.rect(corner.x - 1, ground + 9 + climbed * 0.45, size.x + 2, size.y, "#d9889c")
	draw.image("art/cloth.svg", corner.x - 1, ground + climbed, { width = size.x + 2, height = size.y, tiled = true })
end
