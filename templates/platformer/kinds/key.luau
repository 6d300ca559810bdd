--!strict
return kind({
	help = "Opens one door.",
	sprite = "key",
	pickup = { gives = "keys" },
})
