--!strict
return kind({
	help = "Lighting it ends the game.",
	model = "models/lamp.model",
	size = { 2.2, 2.2, 2.3 },
	body = { solid = true },
	goal = true,

	on_enter = function(self: Lamp, other: Entity)
		if other.is_player then
			self:animate("lit")
			game.spawn("blaze", self.position)
			sound.play("kindle")
			effects.rumble(0.8, 1)
			game.finish()
		end
	end,
})
