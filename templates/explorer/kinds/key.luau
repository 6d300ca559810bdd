--!strict
return kind({
	help = "Opens one gate.",
	model = "models/key.model",
	size = { 0.8, 0.8, 1.4 },
	sounds = { collect = "key" },
	pickup = { gives = "keys" },
})
