--!strict
return kind({
	help = "Something to collect.",
	sprite = "coin",
	sounds = { collect = "coin" },
	body = { size = { 0.8, 0.8 } },
	pickup = { gives = "coins" },
})
