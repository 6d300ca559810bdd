--!strict
return kind({
	help = "The player cannot switch inside it.",
	sprite = "fog",
	size = { 8, 6 },
	body = { mask = 0, collides = false },

	draw = function(_: Fog, width: number, height: number)
		local left, top, time = -width / 2, -height / 2, draw.time()
		draw.rect(left, top, width, height, { fill = "#c9cde640", radius = 14, blur = 16 })
		for layer = 1, 2 do
			local scroll = vector.create(time * (layer * 22 - 31), layer * 70)
			draw.image("art/mist.svg", left, top, { width = width, height = height, tiled = true, scroll = scroll, opacity = 0.4 })
		end
		-- Billows mark where it begins and ends.
		for side = -1, 1, 2 do
			for y = top + 14, -top, 30 do
				local x = side * (width / 2 - 4) + math.sin(time * 1.3 + y) * 3
				draw.circle(x, y, 13 + 6 * draw.random(y, side), { fill = "#dfe2f548", blur = 9 })
			end
		end
	end,
})
