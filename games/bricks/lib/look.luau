--!strict
local lagoon = require("./lagoon")
local look = require("@kit/look")

return look({
	accent = "#7fe8d0",
	on_accent = "#06302b",
	panel = "#0c1838f2",
	button = "#24407d",
	backdrop = function()
		lagoon.sky(screens.size().y - 80)
		lagoon.water(screens.size().y - 56, "#2f86c4", -16)
	end,
	sounds = { move = "menu_move", accept = "menu_accept", back = "menu_back" },
})
