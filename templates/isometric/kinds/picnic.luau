--!strict
return kind({
	help = "Reaching it finishes the level.",
	sprite = "picnic",
	fields = { to = { type = "level", help = "Leave it empty for the next level in game.toml." } },
	exit = { to = { field = "to" } },
})
