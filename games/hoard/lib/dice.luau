--!strict
-- The two dice.
local tabletop = require("@kit/table")

local dice = { SUN_FACES = { "sun", "sun", "cloud", "cloud", "moon", "moon" } }

function dice.d12(state: any): number
	return tabletop.roll(state, 12)
end

function dice.sun(state: any): string
	return dice.SUN_FACES[tabletop.roll(state, 6)]
end

return dice
