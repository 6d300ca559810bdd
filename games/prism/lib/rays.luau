--!strict
-- Three coloured rays that fan out from a lamp, toward `angle`.
local worlds = require("./worlds")

return function(x: number, y: number, angle: number, strength: number)
	local spread = 9 + math.sin(draw.time() * 0.7) * 2
	draw.push({ x = x, y = y, blend = "add" })
	for position, name in worlds.names do
		local turn = angle + (position - 2) * spread
		draw.image("art/ray.svg", 0, 0, { valign = "middle", angle = turn, tint = name, opacity = strength })
	end
	draw.circle(0, 0, 12, { fill = "#ffffff90", blur = 22 })
	draw.pop()
end
