--!strict
return kind({
	help = "Loot for the bold. No level needs it.",
	sprite = "purse",
	sounds = { collect = "purse" },
	body = { size = { 0.6, 0.6 } },
	pickup = { gives = "purses" },
})
