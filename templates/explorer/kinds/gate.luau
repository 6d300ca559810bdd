--!strict
return kind({
	help = "Solid until the player touches it with a key, which it uses up.",
	model = "models/gate.model",
	size = { 2, 0.3, 2.8 },
	sounds = { remove = "open" },
	body = { solid = true },

	on_touch = function(self: Gate, other: Entity)
		if other.is_player and carry.keys > 0 then
			carry.keys -= 1
			self:remove()
		end
	end,
})
