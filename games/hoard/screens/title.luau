--!strict
local look = require("../paint/look")
local title = require("@kit/table/screens/title")

return title({
	look = look,
	logo = "art/icon.svg",
	subtitle = "Rob the dragon, and be out by nightfall.",
	music = "depths",
	draw = function()
		draw.particles("embers", screens.size().x * 0.8, screens.size().y - 60)
	end,
})
