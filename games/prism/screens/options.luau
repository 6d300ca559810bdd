--!strict
local look = require("../lib/look")
local options = require("@kit/screens/options")
local ui = require("@kit/ui")

local function extra(): { any }
	return {
		ui.toggle(words("Colour-blind patterns"), settings.patterns, function(on: boolean)
			settings.patterns = on
		end, { id = "patterns" }),
		ui.toggle(words("Flicker and static"), settings.flicker, function(on: boolean)
			settings.flicker = on
		end, { id = "flicker" }),
	}
end

return options({ look = look, extra = extra })
