--!strict
return kind({
	help = "Touching it finishes the level.",
	sprite = "goal",
	fields = {
		to = { type = "level", help = "Where it leads. Leave it empty for the next level in game.toml." },
	},
	exit = { to = { field = "to" } },
})
