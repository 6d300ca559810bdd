--!strict
return kind({
	help = "Opens one door.",
	sprite = "key",
	sounds = { collect = "key" },
	pickup = { gives = "keys" },
})
