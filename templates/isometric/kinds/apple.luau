--!strict
return kind({
	help = "Something to collect.",
	sprite = "apple",
	sounds = { collect = "apple" },
	body = { size = { 0.6, 0.6 } },
	pickup = { gives = "apples" },
})
