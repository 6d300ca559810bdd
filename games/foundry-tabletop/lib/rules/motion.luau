--!strict
-- Where a piece can go with its movement: 1 for a square ahead, a quarter turn, or the next marked space.
local map = require("./map")
local pieces = require("./pieces")

-- The movement that each pose costs, and those poses from the cheapest on.
type Reach = { costs: { [number]: number }, poses: { number } }

local places, place_of, after = map.places, map.place_of, map.after
local motion = {}

-- Movement stops on crossing a door and in a dark area, since something happens there.
local function stops(state: any, from: number, pose: number): boolean
	local place = places[place_of[pose]]
	return place.zone ~= places[place_of[from]].zone or (place.area > 0 and not state.reached[place.area])
end

local function is_open(state: any, is_enemy: boolean, number: number): boolean
	local place = places[number]
	if is_enemy then
		return place.zone > 0 and place.area == 0 and number ~= place_of[state.pose]
	elseif place.zone == 0 then
		return not state.is_alert
	end
	return number ~= place_of[state.enemy_pose]
		and (state.keys >= state.keys_needed or not map.zones[place.zone].is_boss)
end

function motion.reach(state: any, is_enemy: boolean, points: number): Reach
	local from = if is_enemy then state.enemy_pose else state.pose
	local costs, poses = { [from] = 0 }, { from }
	local index = 1
	while poses[index] and costs[poses[index]] < points do
		local pose = poses[index]
		if not stops(state, from, pose) then
			for _, next_pose in after[pose] do
				local place = place_of[next_pose]
				if not costs[next_pose] and (place == place_of[pose] or is_open(state, is_enemy, place)) then
					costs[next_pose] = costs[pose] + 1
					table.insert(poses, next_pose)
				end
			end
		end
		index += 1
	end
	return { costs = costs, poses = poses }
end

-- The cheapest pose on a place that is in reach.
function motion.arrival(reach: Reach, place: number): number
	for _, pose in reach.poses do
		if place_of[pose] == place then
			return pose
		end
	end
	error("that place is out of reach")
end

-- Each pose on the way to one in reach, from the first.
function motion.route(state: any, reach: Reach, to: number): { number }
	local route = table.create(reach.costs[to] + 1, to)
	for cost = reach.costs[to] - 1, 0, -1 do
		for _, pose in map.before[route[cost + 2]] do
			if reach.costs[pose] == cost and not stops(state, reach.poses[1], pose) then
				route[cost + 1] = pose
				break
			end
		end
	end
	return route
end

-- The pose a square further on for an enemy, to which an area is as good as a wall, or 0.
function motion.stride(pose: number): number
	local facing = map.facing_of[pose]
	local ahead = places[place_of[pose]].ahead[facing]
	return if ahead > 0 and places[ahead].area == 0 then map.pose(ahead, facing) else 0
end

-- The poses of the unaware enemy's next walk, from its own, and whether the last has brought the explorer into sight.
function motion.patrol(state: any): ({ number }, boolean)
	local route = { state.enemy_pose }
	local movement = pieces.movement(state)
	while not pieces.sees(state.enemy, route[#route], place_of[state.pose]) do
		local further = motion.stride(route[#route])
		if further == 0 or #route > movement then
			return route, false
		end
		table.insert(route, further)
	end
	return route, true
end

return motion
