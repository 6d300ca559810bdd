--!strict
-- The colours and the sounds of every screen.
local look = require("@kit/look")

return look({
	accent = "#ffd27a",
	on_accent = "#3a2606",
	backdrop = { "#39634f", "#14231f" },
	sounds = { move = "menu_move", accept = "menu_accept", back = "menu_back" },
})
