--!strict
local creature = require("../lib/creature")

local ANGLES: { [string]: number } = { right = 0, down = 90, left = 180, up = 270 }

return kind({
	help = "Sweeps the fish along, faster than it can swim back.",
	sprite = "current",
	size = { 5, 5 },
	fields = { toward = { options = { "right", "left", "up", "down" } } },

	draw = function(self: Current)
		if creature.is_far(self) then
			return
		end
		draw.sprite("current", 0, 0, { angle = ANGLES[self.toward] })
		draw.light(0, 0, 220, { color = "#708090" })
	end,
})
