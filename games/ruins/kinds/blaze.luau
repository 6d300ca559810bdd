--!strict
return kind({
	help = "The fire of the Sun Lamp, once it is lit.",
	model = "models/blaze.model",
	size = { 1, 1, 1 },
})
