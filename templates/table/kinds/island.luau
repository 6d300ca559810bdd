--!strict
return kind({
	help = "A place to sail to. Everyone starts on the first.",
	sprite = "island",
	size = { 3, 2.4 },
	fields = { pearls = { type = "integer", min = 0, max = 12, default = 4 } },
})
