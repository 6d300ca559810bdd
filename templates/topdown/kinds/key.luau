--!strict
return kind({
	help = "Opens one door.",
	sprite = "art/key.svg",
	sounds = { collect = "key" },
	pickup = { gives = "keys" },
})
