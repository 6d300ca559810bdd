--!strict
return kind({
	help = "The dragon's lair lies at random in this box. Each of its columns and rows has a marker.",
	sprite = "art/maze/depths.svg",
	size = { 9, 9 },
})
