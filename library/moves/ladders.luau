--!strict
-- Climbing objects of the kind "ladder", with the buttons "up" and "down".

-- In cells: a jump off a ladder, and the hop over its top.
local JUMP, HOP = 3, 0.9

local function let_go(self: any, height: number)
	self.climbing, self.gravity = false, self.usual_gravity
	if height > 0 then
		self:launch(height)
	end
end

return {
	name = "ladders",
	help = "Climbs ladders.",
	fields = {
		climb_speed = { default = 6, min = 0.5, max = 30, unit = "cells/s" },
		climbing = { default = false, help = "Kept by the move." },
	},

	-- A climber has no weight, so the body's gravity must be a field.
	declare = function(player: any, fields: { [string]: any })
		player.body = table.clone(player.body or {} :: any)
		fields.usual_gravity = { default = player.body.gravity or 52, unit = "cells/s²" }
		fields.gravity = { default = fields.usual_gravity.default, help = "Kept by the move." }
		player.body.gravity = { field = "gravity" }
	end,

	on_tick = function(self: any): boolean
		local way = (if input.held("down", self.player) then 1 else 0) - (if input.held("up", self.player) then 1 else 0)
		local is_on_ladder = (self.climbing or way ~= 0) and #self:overlapping("ladder") > 0
		if not self.climbing then
			-- Not while rising fast, or a jump off the ladder would catch it again at once.
			if is_on_ladder and self.velocity.y > -self.climb_speed then
				self.climbing, self.gravity = true, 0
			end
		elseif input.pressed("jump", (self :: any).player) then
			let_go(self, JUMP)
			return true
		elseif not is_on_ladder then
			let_go(self, if way < 0 then HOP else 0)
		end
		if self.climbing then
			self.velocity = vector.create(math.clamp(self.velocity.x, -2, 2), way * self.climb_speed)
		end
		return self.climbing
	end,
}
