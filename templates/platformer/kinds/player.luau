--!strict
return kind({
	help = "Where the player starts.",
	sprite = "player",
	sounds = { jump = "jump", land = "land", die = "fall", finish = "finish" },
	-- Small enough for a corridor one cell high and a shaft one cell wide.
	body = { size = { 0.7, 0.85 }, gravity = 52, max_fall = 22 },
	platformer = {
		speed = 10,
		acceleration = 75,
		braking = 120,
		air_acceleration = 60,
		jump_height = 4.5,
		coyote_time = 0.1,
		jump_buffer = 0.1,
		corner_correction = 0.3,
	},
})
