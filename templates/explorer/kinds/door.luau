--!strict
return kind({
	help = "Touching it finishes the level.",
	model = "models/door.model",
	size = { 1.4, 0.6, 2.4 },
	fields = { to = { type = "level", help = "Leave it empty for the next level in game.toml." } },
	exit = { to = { field = "to" } },
})
