--!strict
return kind({
	help = "Something to collect.",
	sprite = "art/gem.svg",
	sounds = { collect = "gem" },
	pickup = { gives = "gems" },
})
