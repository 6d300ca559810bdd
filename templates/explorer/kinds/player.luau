--!strict
return kind({
	help = "Where the player starts.",
	model = "models/explorer.model",
	size = { 0.6, 0.6, 1.7 },
	sounds = { die = "hurt", finish = "finish" },
	on_foot = { speed = 5.5, jump_height = 1.1 },
})
