--!strict
-- A kind that is in some of the dimensions. The play screen draws it by lib/things. The editor plays a level with no
-- screen, so there it shows its own sprite, faint while out of reach.
local worlds = require("./worlds")

local FAINT: DrawGroup = { opacity = 0.22 }

return function(given: Kind): Kind
	local declared = worlds.thing(given)
	declared.draw = function(self: Entity)
		local player = game.player()
		if player and not bit32.btest(player.mask, self.mask) then
			draw.push(FAINT)
		end
		draw.body()
	end
	return kind(declared)
end
