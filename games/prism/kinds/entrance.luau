--!strict
return kind({
	help = "The door that the player came in by. It does nothing.",
	sprite = "entrance",
	size = { 1, 2 },
	body = { mask = 0 },
})
