--!strict
return kind({
	help = "The fallen worker. Flying into its box tells the story.",
	model = "models/worker.model",
	size = { 3, 4 },

	on_enter = function(_: Worker, other: Entity)
		if other.is_player then
			game.emit("fallen_worker")
		end
	end,
})
