--!strict
return kind({
	help = "Bars that a lever raises.",
	model = "models/gate.model",
	size = { 2.4, 0.5, 3.2 },
	body = { solid = true },

	on_enter = function(self: Gate, other: Entity)
		if self.solid and other.is_player then
			game.emit("barred")
		end
	end,
})
