--!strict
-- Sliding down a wall of tiles, and jumping off it.

-- In cells from the body's side.
local REACH = 0.2

-- -1 for a wall on the left, 1 for one on the right.
local function wall_beside(self: Entity): number?
	for side = -1, 1, 2 do
		if game.is_solid(self.position + vector.create(side * (self.size.x / 2 + REACH), 0)) then
			return side
		end
	end
	return nil
end

return {
	name = "wall_jump",
	help = "Slides down walls, and jumps off them.",
	fields = {
		wall_jump_height = { default = 3, min = 0.5, max = 30, unit = "cells" },
		wall_jump_speed = { default = 14, min = 0, max = 60, unit = "cells/s", help = "Away from the wall." },
		wall_slide_speed = { default = 4, min = 0, max = 60, unit = "cells/s" },
	},

	on_tick = function(self: any): boolean
		local side = if self.on_ground then nil else wall_beside(self)
		if side and input.pressed("jump", self.player) then
			self.velocity = vector.create(-side * self.wall_jump_speed, 0)
			self:launch(self.wall_jump_height)
			game.emit("jumped off a wall", self.position)
			return true
		elseif side and input.held(if side < 0 then "left" else "right", self.player) then
			self.velocity = vector.create(self.velocity.x, math.min(self.velocity.y, self.wall_slide_speed))
		end
		return false
	end,
}
