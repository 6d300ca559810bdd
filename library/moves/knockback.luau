--!strict
-- A hazard costs a heart and throws the player back, who is then safe for a moment. Deadly tiles still kill.

local HOP = 1.2

return {
	name = "knockback",
	help = "Survives a hazard while it has a heart to spare.",
	fields = {
		spare_hearts = { type = "integer", default = 2, min = 0, max = 10 },
		knockback_speed = { default = 12, min = 0, max = 60, unit = "cells/s" },
		safe_time = { default = 1.5, min = 0.1, max = 10, unit = "s" },
		safe = { default = false, help = "Kept by the move." },
	},

	on_hurt = function(self: any, by: Entity?): boolean
		if by and not self.safe and self.spare_hearts > 0 then
			self.spare_hearts -= 1
			self.safe = true
			self:after(self.safe_time, "safe")
			self.velocity = vector.create(self.knockback_speed * if self.position.x < by.position.x then -1 else 1, 0)
			self:launch(HOP)
			effects.shake(0.15)
			effects.rumble()
			game.emit("knocked back", self.position)
		end
		return by ~= nil and self.safe
	end,

	on_timer = function(self: any, name: string): boolean
		self.safe = self.safe and name ~= "safe"
		return name == "safe"
	end,

	draw = function(self: any, _: number, height: number): boolean
		for heart = 1, self.spare_hearts do
			local x, y = (heart - (self.spare_hearts + 1) / 2) * 13, -height / 2 - 17
			draw.circle(x - 2.4, y, 3.1, "#ff5470")
			draw.circle(x + 2.4, y, 3.1, "#ff5470")
			draw.polygon({ vector.create(x - 5, y + 1.7), vector.create(x + 5, y + 1.7), vector.create(x, y + 7) }, "#ff5470")
		end
		-- It blinks, more slowly than three times a second.
		return self.safe and draw.time() % 0.36 < 0.12
	end,
}
