--!strict
-- A timed hitbox on the button "strike": it winds up, hurts what is in front for a while, and then recovers.

local NEXT = { winding = "hitting", hitting = "recovering", recovering = "ready" }

local function enter(self: any, state: string)
	self.strike_state = state
	if state ~= "ready" then
		self:after(self[`strike_{state}`], "strike")
	end
end

return {
	name = "strike",
	help = "Hurts what is in front.",
	fields = {
		strike_targets = { type = "list", help = "The kinds that it hurts." },
		strike_reach = { default = 1.3, min = 0.1, max = 20, unit = "cells" },
		strike_winding = { default = 0.04, min = 0, max = 5, unit = "s" },
		strike_hitting = { default = 0.12, min = 0, max = 5, unit = "s" },
		strike_recovering = { default = 0.12, min = 0, max = 5, unit = "s" },
		strike_state = { options = { "ready", "winding", "hitting", "recovering" }, help = "Kept by the move." },
	},

	on_tick = function(self: any)
		if self.strike_state == "ready" and input.pressed("strike", (self :: any).player) then
			enter(self, "winding")
			game.emit("struck", self.position)
		elseif self.strike_state == "hitting" then
			local ahead = (self.size.x + self.strike_reach) / 2 * if self.facing.x < 0 then -1 else 1
			local centre, size = self.position + vector.create(ahead, 0), vector.create(self.strike_reach, self.size.y)
			for _, target in self.strike_targets do
				for _, other in game.within(centre, size, target) do
					other:hurt(self)
				end
			end
		end
	end,

	on_timer = function(self: any, name: string): boolean
		if name == "strike" then
			enter(self, (NEXT :: any)[self.strike_state])
		end
		return name == "strike"
	end,

	draw = function(self: any, width: number)
		if self.strike_state == "hitting" then
			local swept = draw.tween("sweep", 1, 0.1)
			local radius = width / 2 + draw.to_pixels(vector.create(self.strike_reach, 0)).x * 0.8
			draw.push({ scale = vector.create(if self.facing.x < 0 then -1 else 1, 0.6) })
			draw.arc(0, 0, radius, -70, -70 + 140 * swept, { stroke = "#ffffffe0", width = 9, blur = 3 })
			draw.pop()
		end
	end,
}
