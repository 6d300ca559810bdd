--!strict
local moves = require("@kit/moves")

local fox: Kind = {
	help = "Where the player starts. Its flags turn moves on.",
	sprite = "player",
	sounds = { jump = "jump", land = "land", die = "fall", finish = "finish" },
	fields = { strike_targets = { type = "list", default = { "bramble", "walker" } } },
	body = { size = { 0.7, 0.85 } },
	platformer = {},
}

return kind(moves.add(fox, {
	double_jump = false,
	dash = false,
	wall_jump = false,
	ladders = false,
	strike = false,
	knockback = false,
	checkpoints = false,
}))
