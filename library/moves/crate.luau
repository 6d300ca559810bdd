--!strict
-- Makes a kind a solid that falls, and that a player pushes along the ground: `kind(moves.crate({ sprite = "box" }))`.

-- In cells a second.
local SPEED = 3.75

return function(given: Kind): Kind
	local crate = table.clone(given)
	crate.body = given.body or { solid = true, gravity = 52 }
	crate.on_touch = function(self: Entity, other: Entity)
		local away = self.position - other.position
		local is_beside = math.abs(away.y) < (self.size.y + other.size.y) / 2 - 0.1
		local side = if away.x < 0 then "left" else "right"
		if other.is_player and other.on_ground and is_beside and input.held(side, other.player) then
			local step = vector.create(math.sign(away.x) * SPEED / 60, 0)
			self:move(step)
			other:move(step)
		end
	end
	return crate
end
