--!strict
return kind({
	help = "A lane of stall spaces. In play it runs straight between its two squares, wherever its own box lies.",
	sprite = "lane",
	size = { 10, 1.8 },
	fields = {
		from = { type = "object", help = "The square at one end." },
		to = { type = "object", help = "The square at the other end." },
		values = { default = "1 2 1", help = "What each space is worth, in order from the first square." },
	},
})
