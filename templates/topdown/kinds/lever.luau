--!strict
return kind({
	help = "Opens a gate for good.",
	sprite = "lever",
	fields = { gate = { type = "object" } },

	on_touch = function(self: Lever, other: Entity)
		if other.is_player and self.gate and self.gate.exists then
			self.gate:remove()
			self:animate("pulled")
			sound.play("open")
			effects.shake(0.1)
		end
	end,
})
