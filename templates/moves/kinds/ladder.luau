--!strict
return kind({
	help = "One cell of a ladder.",
	sprite = "art/ladder.svg",
	body = { size = { 0.5, 1 } },
})
