--!strict
local watch = require("../lib/watch")

return watch.turret({
	help = "Sweeps between its angles. A switch of its colour turns it off, or on.",
	sprite = "camera",
	range = 5,
	angle = 44,
	turn = 50,
	color = "#ff304888",
})
