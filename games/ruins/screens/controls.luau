--!strict
local look = require("../lib/look")
local rebinding = require("@kit/screens/controls")

return rebinding({
	look = look,
	labels = {
		move_y = { words("Forward"), words("Backward") },
		look_x = { words("Look left"), words("Look right") },
		look_y = { words("Look up"), words("Look down") },
	},
})
