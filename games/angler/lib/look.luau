--!strict
-- The colours, the sounds and the backdrop of every screen.
local look = require("@kit/look")
local scenery = require("./scenery")

return look({
	text = "#f4fbff",
	muted = "#93b4d0",
	accent = "#ffcf66",
	panel = "#08152cec",
	button = "#1b4468",
	track = "#040b1c",
	shade = "#03081699",
	radius = 26,
	sounds = { move = "menu_move", accept = "menu_accept", back = "menu_back" },
	backdrop = function()
		scenery.fill("wreck", "#7f9cc8")
	end,
})
