--!strict
-- The colours and the sounds of every screen.
local look = require("@kit/look")

return look({
	text = "#fff6e0",
	muted = "#b8c4a8",
	accent = "#ffc85a",
	on_accent = "#33200a",
	panel = "#10201cec",
	button = "#28483ee6",
	track = "#08120f",
	shade = "#08120fa0",
	radius = 8,
	backdrop = { "#5a5a34", "#0e1e1a" },
	sounds = { move = "menu_move", accept = "menu_accept", back = "menu_back" },
})
