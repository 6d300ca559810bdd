--!strict
local look = require("../lib/look")
local options = require("@kit/screens/options")
local ui = require("@kit/ui")

local SCHEMES = { "keys", "thumbsticks", "tap" }

local function choose(position: number)
	settings.scheme = SCHEMES[position] :: any
	-- A finger has no keys, so it keeps its thumbstick unless it taps to walk.
	settings.touch_controls = settings.scheme ~= "tap"
end

return options({
	look = look,
	extra = function(): { any }
		local names = { words("Keys or stick"), words("Thumbsticks"), words("Tap or click") }
		return { ui.choice(words("Move by"), names, table.find(SCHEMES, settings.scheme) or 1, choose, { id = "scheme" }) }
	end,
})
