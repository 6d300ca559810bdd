--!strict
local watch = require("../lib/watch")

return watch.turret({
	help = "A long, narrow beam. With the angles 0, 90, 180 and 270 it goes round and round.",
	sprite = "searchlight",
	range = 9,
	angle = 28,
	turn = 45,
	color = "#f4faff90",
})
