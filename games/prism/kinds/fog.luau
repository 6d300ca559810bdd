--!strict
return kind({
	help = "The player cannot switch inside it.",
	sprite = "fog",
	size = { 8, 6 },
	body = { mask = 0, collides = false },

	draw = function(_: Fog, width: number, height: number)
		local left, top, time = -width / 2, -height / 2, draw.time()
		draw.image("art/fog.svg", left - 24, top - 24, { width = width + 48, height = height + 48 })
		for wisp = 1, width * height // 9000 do
			local x = (draw.random(wisp, 1) - 0.5) * (width - 130) + math.sin(time * 0.5 + wisp * 2) * 26
			local y = (draw.random(wisp, 2) - 0.5) * (height - 30)
			draw.ellipse(x, y, 56, 11, { fill = "#e6e8fa2c", blur = 20 })
		end
	end,
})
