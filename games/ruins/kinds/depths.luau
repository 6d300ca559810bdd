--!strict
return kind({
	help = "Unseen and deadly: the bottom of deep water, of lava or of a pit.",
	size = { 4, 4, 1 },
	hazard = {},
})
