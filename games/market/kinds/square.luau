--!strict
return kind({
	help = "A square, where lanes meet and one visitor can stand.",
	sprite = "art/square.svg",
	size = { 3.6, 3.6 },
})
