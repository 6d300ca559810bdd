--!strict
local figures = require("../lib/painting/figures")
local look = require("../lib/look")
local title = require("@kit/table/screens/title")

-- Each by its distance from the middle of the window.
local STALLS = { -530, -330, 330, 530 }
local CROWD = { baker = -585, duchess = -430, constable = -255, milkmaid = 250, queen = 430, baron = 585 }

local function draw_market()
	local middle, ground = screens.size().x / 2, screens.size().y
	for seat, x in STALLS do
		figures.stall(vector.create(middle + x, ground - 150), 4.2, figures.COLORS[seat])
	end
	for name, x in CROWD :: { [string]: number } do
		local hop = math.max(0, math.sin(draw.time() * 2.2 + x) - 0.8) * 30
		figures.person(`art/{name}.svg`, vector.create(middle + x, ground - 36 - hop), 150)
	end
end

return title({ look = look, subtitle = "Stalls, tolls and rich visitors", music = "fair", draw = draw_market })
