--!strict
local masks = require("../lib/masks")
local paint = require("../lib/paint")

return kind({
	help = "Where the player starts.",
	sprite = "thief",
	fields = { alarmed = { default = false, help = "This is set in play." } },
	sounds = { die = "whistle", finish = "away" },
	body = { size = { 0.44, 0.44 }, mask = masks.thief },
	topdown = { speed = 2.8, run_speed = 5.2, acceleration = 50, corner_correction = 0.3, isometric = true },

	draw = function(self: Thief)
		if vector.magnitude(self.velocity) > 3.5 and not self.alarmed then
			paint.ripple(5, draw.time() / 0.4 % 1)
		end
		paint.figure(self, "thief", self.alarmed)
		paint.light(520, "#50503c")
	end,
})
