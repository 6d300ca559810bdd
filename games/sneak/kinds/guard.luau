--!strict
local watch = require("../lib/watch")

return watch.walker({
	help = "Walks a path, or stands and looks about. Stops and turns when he hears running.",
	sprite = "guard",
	voice = "huh",
	height = 114,
	speed = 1.6,
	range = 4,
	angle = 54,
	ears = 5,
})
