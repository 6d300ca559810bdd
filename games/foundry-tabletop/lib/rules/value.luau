--!strict
-- How well the explorer stands, for bots. The factory stands as well as she stands badly.
local combat = require("./combat")
local constants = require("./constants")
local map = require("./map")
local motion = require("./motion")
local paths = require("@kit/table/paths")
local pieces = require("./pieces")

local WIN = 2000
-- An area counts whatever it held, and for more than the longer way to the next, so that she never hovers beside one.
local AREA, KEY, ALL_KEYS = 45, 20, 700
local HEALTH, WOUND, WRECK, HOUR, DISTANCE = 9, 12, 25, 6, 1.5
local SEEN, DOOR, CHASE, FLANK, CHARGE = 12, 5, 2, 3, 3
-- Ending a turn is a little better than a move that gains nothing.
local DITHER = 0.1

-- By pose, the movement from there to a place.
local function distances_to(place: number): { [number]: number }
	local ends = { map.pose(place, 1), map.pose(place, 2), map.pose(place, 3), map.pose(place, 4) }
	local start = #map.before + 1
	return paths.distances(start, function(pose: number): { number }
		return if pose == start then ends else map.before[pose]
	end)
end

local to_area: { { [number]: number } } = {}
for area, place in map.areas do
	to_area[area] = distances_to(place)
end
local to_boss: { [number]: number } = {}
for _, door in map.doors do
	to_boss = if map.zones[door.zone].is_boss then distances_to(door.square) else to_boss
end

local function way_left(state: any): number
	local zone = map.places[map.place_of[state.pose]].zone
	if state.keys >= state.keys_needed then
		return if zone > 0 and map.zones[zone].is_boss then 0 else to_boss[state.pose] + DOOR
	end
	local least = 99
	for area, distances in to_area do
		if not state.reached[area] then
			local there = map.places[map.areas[area]].zone
			least = math.min(least, distances[state.pose] + (if there > 0 and there ~= zone then DOOR else 0))
		end
	end
	return least
end

local function best_damage(state: any, is_enemy: boolean, points: number): number
	local openings = combat.openings(state, is_enemy, motion.reach(state, is_enemy, points - 1), points)
	for side = 3, 1, -1 do
		if openings[side] > 0 then
			return combat.damage(state, is_enemy, side)
		end
	end
	return 0
end

-- What the enemy on the board is about to do to her, and she to it.
local function fight(state: any): number
	local is_flying = state.phase == "fly"
	local apart = map.places[map.place_of[state.pose]].at - map.places[map.place_of[state.enemy_pose]].at
	local total = FLANK * (combat.side(state.pose, state.enemy_pose) - combat.side(state.enemy_pose, state.pose))
	if is_flying and not state.has_attacked then
		local rousing = if state.is_alert then 0 else SEEN + HEALTH
		total += math.max(0, 0.8 * WOUND * best_damage(state, false, state.points) - rousing)
	end
	local is_seen = state.is_alert or select(2, motion.patrol(state))
	-- Whoever has just moved gains by closing in, or the two would keep their distance until time ran out.
	local has_enemy_moved = state.phase == "start" or (state.phase == "hunt" and state.has_spent)
	if has_enemy_moved or state.is_alert or state.enemy == pieces.BOSS then
		total += CHASE * (math.abs(apart.x) + math.abs(apart.y)) * (if has_enemy_moved then 1 else -1)
	end
	if not is_seen then
		return total
	end
	local threat = 0
	if state.phase == "hunt" then
		threat = if state.has_attacked then 0 else best_damage(state, true, state.points)
	elseif state.phase ~= "start" then
		threat = best_damage(state, true, pieces.movement(state))
	end
	return total - SEEN - 0.8 * HEALTH * threat
end

-- What the factory's pieces have yet to do. The one in play and the boss count for more, since she must meet them.
local function menace(state: any): number
	local total = -WOUND * state.wounds
	for enemy, is_wrecked in state.wrecked do
		if not is_wrecked then
			local health = pieces.rating(state, enemy, "health")
			local range = pieces.rating(state, enemy, "move") + #pieces.enemies[enemy].offsets // 2
			local strength = health + range + 2 * pieces.rating(state, enemy, "damage")
			local nearness = if enemy == pieces.BOSS then 1.25 elseif enemy == state.enemy then 1.3 else 1
			total += WRECK + WOUND * health + strength * nearness
		end
	end
	return total
end

return function(state: any, seat: number): number
	local hours_spent = state.hour - (if state.phase == "start" then 1 else 0)
	local total = HEALTH * state.health - HOUR * hours_spent - menace(state) + CHARGE * state.charge + state.crippled
	if state.phase == "hunt" then
		total += DITHER
	elseif state.phase ~= "patrol" and state.phase ~= "start" then
		total += if state.has_spent then -DITHER else DISTANCE * state.points
	end
	if state.keys >= state.keys_needed then
		total += ALL_KEYS
	else
		total += KEY * state.keys
		for _, is_reached in state.reached do
			total += if is_reached then AREA else 0
		end
	end
	if state.phase == "over" then
		total += if state.winner == constants.EXPLORER then WIN else -WIN
	else
		total -= DISTANCE * way_left(state)
		total += if state.enemy_pose > 0 then fight(state) else 0
	end
	return if seat == constants.EXPLORER then total else -total
end
