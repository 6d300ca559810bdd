--!strict
return kind({
	help = "Throws the player upward.",
	sprite = "spring",
	fields = {
		height = { default = 7, min = 1, max = 30, unit = "cells" },
	},
	body = { size = { 0.8, 0.5 }, offset = { 0, 0.25 } },

	on_touch = function(self: Spring, other: Entity)
		if other.velocity.y >= 0 then
			other:launch(self.height)
			self:animate("bounce")
			sound.play("spring", { at = self.position })
		end
	end,
})
