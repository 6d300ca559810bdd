--!strict
local thing = require("../lib/thing")

return thing({
	help = "A platform that bounces the player.",
	sprite = "bell",
	size = { 2, 0.75 },
	fields = { height = { default = 7, min = 1, max = 30, unit = "cells" } },

	on_touch = function(self: Bell, other: Entity)
		if other.velocity.y >= 0 then
			other:launch(self.height)
			sound.play("bell", { at = self.position })
			effects.burst("ring", self.position)
		end
	end,
})
