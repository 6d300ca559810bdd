--!strict
local thing = require("../lib/thing")

-- In cells a second: what it adds in a tick, and the fastest that it lifts.
local PUSH, FASTEST = 1.6, 8

return thing({
	help = "Rising air, which carries the player up.",
	sprite = "draught",
	size = { 3, 8 },

	on_touch = function(_: Draught, other: Entity)
		other.velocity = vector.create(other.velocity.x, math.max(other.velocity.y - PUSH, -FASTEST))
	end,
})
