--!strict
-- A level burst of speed on the button "dash", once between landings.

-- What is left of the speed when it ends, so that the landing can be steered.
local SPEED_KEPT = 0.4

return {
	name = "dash",
	help = "A burst of speed, once between landings.",
	fields = {
		dash_speed = { default = 28, min = 1, max = 100, unit = "cells/s" },
		dash_time = { default = 0.18, min = 0.05, max = 1, unit = "s" },
		dash_state = { options = { "ready", "dashing", "spent" }, help = "Kept by the move." },
	},

	on_tick = function(self: any): boolean
		if self.dash_state == "spent" and self.on_ground then
			self.dash_state = "ready"
		elseif self.dash_state == "ready" and input.pressed("dash", (self :: any).player) then
			self.dash_state = "dashing"
			self:after(self.dash_time, "dash")
			game.emit("dashed", self.position)
		end
		if self.dash_state == "dashing" then
			self.velocity = vector.create(if self.facing.x < 0 then -self.dash_speed else self.dash_speed, 0)
		end
		return self.dash_state == "dashing"
	end,

	on_timer = function(self: any, name: string): boolean
		if name == "dash" then
			self.dash_state = "spent"
			self.velocity *= SPEED_KEPT
		end
		return name == "dash"
	end,

	draw = function(self: any)
		for behind = 1, if self.dash_state == "dashing" then 3 else 0 do
			draw.push({ x = -math.sign(self.velocity.x) * 14 * behind, opacity = 0.4 / behind })
			draw.body()
			draw.pop()
		end
	end,
}
