--!strict
local moves = require("@kit/moves")

return kind(moves.crate({
	help = "To push, and to stand on.",
	sprite = "art/crate.svg",
	size = { 2, 2 },
}))
