--!strict
return kind({
	help = "Joins two islands.",
	sprite = "buoy",
	size = { 0.6, 0.6 },
	fields = { from = { type = "object" }, to = { type = "object" } },
})
