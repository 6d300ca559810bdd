--!strict
return kind({
	help = "Where the player comes back to, once it is lit.",
	sprite = "checkpoint",
})
