--!strict
-- In the hub, the door to take next: of those that are open, the one that asks for the most keys.
local doors = require("@kit/doors")

return function(): Door?
	local best: any = nil
	for _, door: any in if game.level() == "hub" then game.find("door") else {} do
		if doors.is_open(door) and (not best or door.keys > best.keys) then
			best = door
		end
	end
	return best
end
