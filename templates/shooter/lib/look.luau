--!strict
-- The colours and the sounds of every screen.
local look = require("@kit/look")

return look({
	accent = "#e8b04c",
	on_accent = "#2a1a06",
	panel = "#141c24f0",
	button = "#2c4450",
	backdrop = { "#28485a", "#12161c" },
	sounds = { move = "menu_move", accept = "menu_accept", back = "menu_back" },
})
