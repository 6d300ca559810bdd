--!strict
return kind({
	help = "Bars the way until a turner takes it away.",
	model = "models/hatch.model",
	size = { 1, 4 },
	body = { solid = true },
})
