--!strict
return kind({
	help = "Joins two marked spaces, for 1 movement. It is drawn between them, wherever it lies itself.",
	sprite = "art/gantry.svg",
	size = { 0.5, 0.5 },
	fields = { from = { type = "object" }, to = { type = "object" } },
})
