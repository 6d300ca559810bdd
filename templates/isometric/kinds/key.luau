--!strict
return kind({
	help = "Opens one door.",
	sprite = "key",
	sounds = { collect = "key" },
	body = { size = { 0.6, 0.6 } },
	pickup = { gives = "keys" },
})
