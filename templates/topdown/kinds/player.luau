--!strict
return kind({
	help = "Where the player starts.",
	sprite = "wizard",
	sounds = { die = "hurt", finish = "finish" },
	body = { size = { 0.6, 0.6 } },
	topdown = { speed = 6, acceleration = 60 },
})
