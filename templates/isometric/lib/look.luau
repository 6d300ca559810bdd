--!strict
-- The colours and the sounds of every screen.
local look = require("@kit/look")

return look({
	accent = "#ffd23f",
	on_accent = "#3a2a05",
	muted = "#cfe6c0",
	panel = "#1f4030f2",
	button = "#35684a",
	track = "#12281d",
	shade = "#12281d99",
	backdrop = { "#4aa3dc", "#6cb851" },
	sounds = { move = "menu_move", accept = "menu_accept", back = "menu_back" },
})
