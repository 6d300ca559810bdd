--!strict
return kind({
	help = "Solid until the player touches it with a key, which it uses up.",
	model = "models/hatch.model",
	sounds = { remove = "door" },
	body = { solid = true },

	on_touch = function(self: Gate, other: Entity)
		if other.is_player and carry.keys > 0 then
			carry.keys -= 1
			self:remove()
		end
	end,

	-- The model is 4 high, and is fitted to the box.
	draw = function(self: Gate)
		draw.model("models/hatch.model", { at = vector.create(0, self.size.y / 2), scale = vector.create(self.size.x, 1, self.size.y / 4) })
	end,
})
