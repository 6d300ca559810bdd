--!strict
-- The colours and the sounds of every screen.
local look = require("@kit/look")

return look({
	accent = "#7fe0d0",
	on_accent = "#08302b",
	backdrop = { "#3b3266", "#171528" },
	sounds = { move = "menu_move", accept = "menu_accept", back = "menu_back" },
})
