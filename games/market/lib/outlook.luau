--!strict
-- How well a seat stands, for bots: its score, and the points that it can expect from what is on the board.
local constable = require("./constable")
local scoring = require("./scoring")
local town = require("./town")
local visitors = require("./visitors")

type State = any -- As in lib/state.luau.

-- A lane pays about the sum of its two ends' shares. A free square may never be taken.
local RANK_SHARES: { [string]: number } = { commoner = 0.5, noble = 1.5, ruler = 2.5 }
local SHARES: { [string]: number } = { [""] = 0.85 }
for name, rank in visitors.rank do
	SHARES[name] = RANK_SHARES[rank]
end
-- Below 1, so that using an action looks better than keeping it.
local UNUSED_ACTION = 0.7
-- What a stall is worth beyond its lane, for tolls and districts.
local STALL_BONUS = 0.5

-- From 1 while there is plenty of game left down to 0 at its end.
local function time_left(state: State): number
	local stalls = state.spaces_left / #state.seats
	for _, seat in state.seats do
		stalls = math.min(stalls, seat.stalls)
	end
	return math.min(1, stalls / 10)
end

-- The points that one point of stall value on a lane is likely to bring, if it has so many spaces free.
local function yield(state: State, lane: number, free: number, time: number): number
	local street = town.lanes[lane]
	local one, other = state.visitors[street.from], state.visitors[street.to]
	local waits = free + (if one == "" then 1 else 0) + (if other == "" then 1 else 0)
	return (SHARES[one] + SHARES[other]) * if waits == 0 then 1 else (0.35 + 0.55 * time) / (0.93 + 0.07 * waits)
end

-- What the 2 and the 4 would bring if they were left later. It fades, so that they are left before the end.
local function from_markers(state: State, seat: any, time: number): number
	local sizes = 0
	for _, marker in seat.markers do
		local size: number = marker.size
		sizes += if marker.is_own and size ~= 3 then size else 0
	end
	if sizes == 0 then
		return 0
	end
	local best, worth = 0, seat.worth :: { number }
	for number, district in town.districts do
		local around = district.lanes
		local sum = worth[around[1]] + worth[around[2]] + worth[around[3]]
		if sum > best and not scoring.claim_in(state, number) then
			best = sum
		end
	end
	return sizes * (best * math.min(0.8, 0.2 + time) + 2 * time)
end

-- What the actions left can bring where the constable stands, or else how far he is from a free space.
local function from_actions(state: State, actions: number, time: number): number
	local here, gains = town.districts[state.constable], {}
	for _, lane in here.lanes do
		local street, free = town.lanes[lane], state.free[lane]
		local each = if free > 0 then yield(state, lane, free - 1, time) + STALL_BONUS else 0
		for space = street.first, street.last do
			if state.owners[space] == 0 then
				table.insert(gains, -each * town.spaces[space].value)
			end
		end
	end
	if #gains == 0 then
		local nearest = #town.districts
		for district, steps in here.steps do
			if steps < nearest and constable.has_room(state, district) then
				nearest = steps
			end
		end
		return -3 * state.toll * nearest
	end
	table.sort(gains)
	local sum = 0
	for index = 1, math.min(actions, #gains) do
		sum -= gains[index]
	end
	return sum * UNUSED_ACTION
end

-- What the best free square would add to the seat's lead over the average rival.
local function from_visitor(state: State, number: number, time: number): number
	local best, rivals = 0, #state.seats - 1
	for square, visitor in state.visitors do
		if visitor == "" then
			local lead = 0
			for _, lane in town.squares[square].lanes do
				for other, seat in state.seats do
					lead += seat.worth[lane] * if other == number then 1 else -1 / rivals
				end
			end
			best = math.max(best, lead * (SHARES[state.held] - SHARES[""]))
		end
	end
	return best * 0.6 + (1 - time)
end

return function(state: State, number: number): number
	local seat, value = state.seats[number], scoring.score(state, number)
	if state.is_over then
		return value
	end
	local time = time_left(state)
	for lane, worth in seat.worth do
		if worth > 0 then
			local free = state.free[lane]
			if free > 0 or scoring.multiple(state, lane) == 0 then
				value += worth * yield(state, lane, free, time)
			end
		end
	end
	value += from_markers(state, seat, time)
	if number == state.turn then
		local actions = math.min(state.actions, seat.stalls, state.spaces_left)
		if state.held ~= "" then
			value += from_visitor(state, number, time)
			actions = math.min(actions, state.actions - 1)
		end
		if actions > 0 then
			value += from_actions(state, actions, time)
		end
	end
	return value
end
