--!strict
local look = require("@kit/look")
local sky = require("./sky")

return look({
	text = "#fff8f0",
	muted = "#e9c3d2",
	accent = "#ffd447",
	on_accent = "#4a1f35",
	panel = "#4a1f3af2",
	button = "#8a3560",
	track = "#2e1124",
	shade = "#2e112499",
	radius = 26,
	backdrop = function()
		sky(0, screens.size().y - 50)
	end,
	sounds = { move = "menu_move", accept = "menu_accept", back = "menu_back" },
})
