--!strict
local function theirs(damage: number, muzzle: number)
	return {
		targets = { "player" },
		damage = damage,
		color = "their_shot",
		muzzle = muzzle,
		sound = "zap",
		slow_sound = "zap_slow",
		sparks = "sparks",
	}
end

local crank = {
	targets = { "drone", "brute", "arm", "furnace", "crate", "rival" },
	color = "own_shot",
	muzzle = 1,
	sound = "shot",
	slow_sound = "shot_slow",
	sparks = "sparks",
}

-- Whether it hits is decided on the rival's screen.
local rival = theirs(0, 1)
rival.targets = {}

return { crank = crank, rival = rival, light = theirs(2, 0.8), heavy = theirs(4, 1.4) }
