--!strict
local best = require("@kit/screens/scores")
local by_jaw = require("../lib/by_jaw")
local look = require("../lib/look")

local declared = by_jaw(best({ look = look }))

-- A cabinet must not be left on this screen.
declared.on_start = function()
	screens.after(12, "leave")
end
declared.on_timer = function()
	screens.pop()
end

return declared
