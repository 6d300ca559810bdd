--!strict
return kind({
	help = "Touching them finishes the level.",
	sprite = "art/stairs.svg",
	fields = { to = { type = "level", help = "Leave it empty for the next level in game.toml." } },
	body = { size = { 0.6, 0.6 } },
	exit = { to = { field = "to" } },
})
