--!strict
local look = require("../lib/look")
local title = require("@kit/table/screens/title")

local function rivals()
	local middle, floor, time = screens.size().x / 2, screens.size().y, draw.time()
	draw.circle(middle + 410, floor - 120, 230, {
		fill = draw.fade("#ff6a1a", 0.3 + 0.04 * math.sin(time * 3)),
		blur = 200,
	})
	draw.particles("embers", middle + 410, floor - 370, { age = time + 4 })
	draw.image("art/furnace.svg", middle + 410, floor + 2, { align = "centre", valign = "bottom" })
	local bob = math.sin(time * 1.6)
	draw.image("art/flyer.svg", middle - 400, floor - 290 + bob * 10, {
		align = "centre",
		valign = "middle",
		angle = 5 + bob * 2,
	})
end

return title({
	look = look,
	name = "Foundry",
	subtitle = "The tabletop game: explorer against factory",
	logo = "art/icon.svg",
	music = "night_shift",
	draw = rivals,
})
