--!strict
-- The colours and the sounds of every screen.
local look = require("@kit/look")

return look({
	accent = "#ffd98a",
	panel = "#0d2c3df2",
	button = "#1c5570",
	track = "#071c28",
	muted = "#9cc2d2",
	backdrop = { "#1a7896", "#0b3a52" },
	sounds = { move = "menu_move", accept = "menu_accept", back = "menu_back" },
})
