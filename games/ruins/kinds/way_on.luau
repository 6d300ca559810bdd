--!strict
return kind({
	help = "Leads to the next level.",
	model = "models/way_on.model",
	size = { 2.4, 0.8, 3.2 },
	exit = {},
})
