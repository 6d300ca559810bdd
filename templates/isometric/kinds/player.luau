--!strict
return kind({
	help = "Where the player starts.",
	sprite = "picker",
	sounds = { die = "honk", finish = "finish" },
	body = { size = { 0.5, 0.5 } },
	topdown = { speed = 3.5, isometric = true },
})
