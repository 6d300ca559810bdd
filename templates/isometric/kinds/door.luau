--!strict
return kind({
	help = "Solid until the player touches it with a key, which it uses up.",
	sprite = "door",
	sounds = { remove = "open" },
	body = { solid = true },

	on_touch = function(self: Door, other: Entity)
		if other.is_player and carry.keys > 0 then
			carry.keys -= 1
			self:remove()
		end
	end,

	-- Mirrored, it fits a hedge that runs the other way.
	draw = function(self: Door)
		local across = game.is_solid(self.position + vector.create(0, 1))
		draw.sprite("door", 0, 0, { scale = vector.create(if across then -1 else 1, 1) })
	end,
})
