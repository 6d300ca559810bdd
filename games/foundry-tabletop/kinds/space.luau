--!strict
return kind({
	help = "A marked space, outside the hostile zones.",
	sprite = "art/space.svg",
	fields = { start = { default = false, help = "Whether the explorer starts here." } },
})
