--!strict
-- The legal moves in each phase.
local combat = require("./combat")
local events = require("./events")
local map = require("./map")
local motion = require("./motion")
local pieces = require("./pieces")

local function numbered(sort: string, count: number): { string }
	local names = {}
	for number = 1, count do
		names[number] = `{sort} {number}`
	end
	return names
end

-- By place, by piece, by pose and by facing.
local GO, DRAG = numbered("go", #map.places), numbered("drag", #map.places)
local CHOOSE, UPGRADE = numbered("choose", #pieces.enemies), numbered("upgrade", #pieces.enemies)
local PLACE = numbered("place", #map.place_of)
local FACE, SPIN = numbered("face", 4), numbered("spin", 4)
local ATTACK = { "attack front", "attack side", "attack behind" }

local function spend(state: any): { string }
	local is_enemy = state.phase == "hunt"
	local reach = motion.reach(state, is_enemy, state.points)
	local here = map.place_of[reach.poses[1]]
	local moves, listed = {}, { [here] = true }
	if state.enemy > 0 and not state.has_attacked then
		for side, pose in combat.openings(state, is_enemy, reach, state.points) do
			if pose > 0 then
				table.insert(moves, ATTACK[side])
			end
		end
	end
	for _, pose in reach.poses do
		local place = map.place_of[pose]
		if not listed[place] then
			listed[place] = true
			table.insert(moves, GO[place])
		end
	end
	if map.places[here].zone > 0 then
		table.insert(moves, "turn left")
		table.insert(moves, "turn right")
	end
	table.insert(moves, "end")
	return moves
end

local MOVES: { [string]: (state: any) -> { string } } = { fly = spend, hunt = spend }

function MOVES.start(state: any): { string }
	return if map.places[map.place_of[state.pose]].zone > 0 then { "roll", "step" } else { "roll" }
end

function MOVES.choose(state: any): { string }
	local moves = {}
	for enemy, is_wrecked in state.wrecked do
		if not is_wrecked and enemy ~= pieces.BOSS then
			table.insert(moves, CHOOSE[enemy])
		end
	end
	return moves
end

function MOVES.place(state: any): { string }
	local moves = {}
	for _, door in map.doors do
		for _, square in if map.pose(door.square, door.inward) == state.pose then door.far_end else {} do
			for facing = 1, 4 do
				if motion.stride(map.pose(square, facing)) > 0 then
					table.insert(moves, PLACE[map.pose(square, facing)])
				end
			end
		end
	end
	return moves
end

function MOVES.upgrade(state: any): { string }
	local moves = {}
	for index, enemy in events.upgradable(state) do
		moves[index] = UPGRADE[enemy]
	end
	return moves
end

function MOVES.crane(state: any): { string }
	if map.places[map.place_of[state.pose]].zone > 0 then
		return table.clone(SPIN)
	end
	local moves = {}
	for _, pose in motion.reach(state, false, events.cards.named[state.card].amount).poses do
		local place = map.places[map.place_of[pose]]
		if place.zone == 0 and (place.area == 0 or state.reached[place.area]) then
			table.insert(moves, DRAG[map.place_of[pose]])
		end
	end
	return moves
end

function MOVES.patrol(state: any): { string }
	if motion.stride(state.enemy_pose) > 0 then
		return { "walk" }
	end
	local moves = {}
	for facing, move in FACE do
		if motion.stride(map.pose(map.place_of[state.enemy_pose], facing)) > 0 then
			table.insert(moves, move)
		end
	end
	return moves
end

function MOVES.over(): { string }
	return {}
end

return function(state: any): { string }
	return MOVES[state.phase](state)
end
