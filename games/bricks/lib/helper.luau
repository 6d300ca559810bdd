--!strict
-- The otter's own play.
local brick = require("./brick")
local flight = require("./flight")

-- The x that the otter should swim to.
return function(otter: Entity, reach: number): number
	local next_pearl, soonest = nil :: Pearl?, math.huge
	for _, each in game.find("pearl") do
		local pearl = each :: Pearl
		local wait = otter.position.y - pearl.position.y + if pearl.heading.y > 0 then 0 else 100
		if wait > -0.5 and wait < soonest then
			next_pearl, soonest = pearl, wait
		end
	end
	if not next_pearl then
		return otter.position.x
	end
	local target = otter.position
	for _, other in if soonest < 6 then game.find() else {} do
		target = if brick.BREAKABLE[other.kind] then other.position else target
	end
	-- A drifting aim finds the way round a rock.
	local coming = (next_pearl :: Pearl).position
	local place = flight.place_toward(target - coming) + math.sin(game.time() * 0.37) * 0.3
	return coming.x - math.clamp(place, -0.75, 0.75) * reach
end
