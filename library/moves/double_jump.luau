--!strict
-- One more jump in the air.

-- A slower fall from a ledge is still within coyote time, where the jump is the controller's own.
local COYOTE_FALL = 7.5

return {
	name = "double_jump",
	help = "One more jump in the air.",
	fields = {
		double_jump_height = { default = 3.5, min = 0.5, max = 30, unit = "cells" },
		air_state = { options = { "grounded", "ready", "spent" }, help = "Kept by the move." },
	},

	on_tick = function(self: any)
		if self.on_ground then
			self.air_state = "grounded"
		elseif self.air_state == "grounded" and (self.velocity.y < 0 or self.velocity.y > COYOTE_FALL) then
			self.air_state = "ready"
		end
		if self.air_state == "ready" and input.pressed("jump", (self :: any).player) then
			self.air_state = "spent"
			self:launch(self.double_jump_height)
			game.emit("jumped in the air", self.position)
		end
	end,
}
