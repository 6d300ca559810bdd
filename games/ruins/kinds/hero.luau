--!strict
return kind({
	help = "Where the player starts.",
	model = "models/hero.model",
	size = { 0.6, 0.6, 1.7 },
	sounds = { jump = "jump", land = "land", die = "hurt", finish = "finish" },
	body = { gravity = 30 },
	on_foot = { speed = 5.5, jump_height = 1.25, coyote_time = 0.14 },
})
