--!strict
return kind({
	help = "A wall of darkness that sweeps the level, deadly in every dimension.",
	sprite = "night",
	size = { 2, 24 },
	fields = {
		path = { type = "path", default = { { 100, 0 } }, help = "In cells from where it starts." },
		speed = { default = 4, min = 0, max = 20, unit = "cells/s" },
	},
	patrol = { path = { field = "path" }, speed = { field = "speed" } },
	hazard = {},

	draw = function(_: Night, width: number, height: number)
		local time, edge = draw.time(), width / 2
		draw.rect(edge - 20, -height / 2, 150, height, { fill = { from = "#05040ee0", to = "#05040e00", angle = 0 } })
		for y = -height / 2, height / 2, 34 do
			local x = edge - 22 + math.sin(time * 3 + y * 0.05) * 9
			draw.circle(x, y, 30, { fill = "#05040e", stroke = "#8f7bd8", width = 2 })
		end
		draw.rect(edge - 2000, -height / 2, 1984, height, "#05040e")
		for moth = 1, 16 do
			local x = edge - 10 - draw.random(moth, 1) * 170 + math.sin(time * 2 + moth) * 14
			local y = (moth / 16 - 0.5) * height + math.cos(time * 1.4 + moth * 3) * 20
			draw.sprite("moth", x, y, { time = time + moth * 0.13, tint = "#8f7bd8", scale = 0.5 + draw.random(moth, 2) * 0.5 })
		end
	end,
})
