--!strict
local look = require("../lib/look")
local pause = require("@kit/screens/pause")
local sheet = require("@kit/screens/sheet")

local function extra(): { any }
	return { sheet.opener(words("Levels"), "levels") }
end

return pause({ look = look, extra = extra })
