--!strict
local watch = require("../lib/watch")

return watch.walker({
	help = "Quick, with a short, wide view and very good ears.",
	sprite = "dog",
	voice = "woof",
	height = 64,
	speed = 2.8,
	range = 2.2,
	angle = 90,
	ears = 9,
})
