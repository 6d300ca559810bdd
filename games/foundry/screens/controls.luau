--!strict
local look = require("../lib/look")
local rebinding = require("@kit/screens/controls")

return rebinding({
	look = look,
	labels = {
		aim_x = { words("Aim left"), words("Aim right") },
		aim_y = { words("Aim up"), words("Aim down") },
	},
})
