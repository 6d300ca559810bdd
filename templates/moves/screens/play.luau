--!strict
local look = require("../lib/look")
local play = require("@kit/screens/play")

-- The moves tell what they do with `game.emit`, and leave the sound to the game.
local SOUNDS: { [string]: string } = {
	["jumped in the air"] = "jump",
	["jumped off a wall"] = "jump",
	dashed = "spring",
	struck = "land",
	["knocked back"] = "stomp",
	["went back"] = "fall",
}

return play({
	look = look,
	hints = {
		double_jump = { { "left", "right", words("Run") }, { "jump", words("Jump, and again in the air") } },
		dash = { { "dash", words("Dash") } },
		wall_jump = { { "jump", words("Jump off a wall") } },
		ladders = { { "up", "down", words("Climb") } },
		strike = { { "strike", words("Strike") } },
		knockback = { { "right", words("A prick keeps you safe for a moment") } },
		checkpoints = { { "right", words("A lit lamp calls you back") } },
		crates = { { "left", "right", words("Push") } },
	},
	on_event = function(_: any, name: string)
		if SOUNDS[name] then
			sound.play(SOUNDS[name], { pitch = 1.2 })
		end
	end,
})
