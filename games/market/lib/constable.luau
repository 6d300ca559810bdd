--!strict
-- Where the constable may walk, and what it costs.
local town = require("./town")

type State = any -- As in lib/state.luau.

local constable = {}

function constable.bit(district: number): number
	return bit32.lshift(1, district - 1)
end

function constable.has_room(state: State, district: number): boolean
	local free, around = state.free, town.districts[district].lanes
	return free[around[1]] + free[around[2]] + free[around[3]] > 0
end

local function leads_to_room(state: State, district: number, trail: number): boolean
	if constable.has_room(state, district) then
		return true
	end
	trail += constable.bit(district)
	for _, exit in town.districts[district].exits do
		if not bit32.btest(trail, constable.bit(exit.district)) and leads_to_room(state, exit.district, trail) then
			return true
		end
	end
	return false
end

-- Between two actions he never doubles back, so no turn lasts for ever, nor enters a dead end while a stall is due.
function constable.may_enter(state: State, district: number, needs_room: boolean): boolean
	if bit32.btest(state.trail, constable.bit(district)) then
		return false
	end
	return not needs_room or leads_to_room(state, district, state.trail)
end

-- The seats with the most stalls on a lane: none if it is empty.
function constable.majority(state: State, lane: number): { number }
	local counts, most, holders = { 0, 0, 0, 0 }, 0, {}
	for space = town.lanes[lane].first, town.lanes[lane].last do
		local owner = state.owners[space]
		if owner > 0 then
			counts[owner] += 1
			most = math.max(most, counts[owner])
		end
	end
	for seat, count in counts do
		if count == most and most > 0 then
			table.insert(holders, seat)
		end
	end
	return holders
end

-- Whom the player in turn pays a toll for crossing a lane. Seat 0 is the town.
function constable.payees(state: State, lane: number): { number }
	local holders = constable.majority(state, lane)
	if #holders == 0 then
		return { 0 }
	end
	local own = table.find(holders, state.turn :: number)
	if own then
		table.remove(holders, own)
	end
	return holders
end

function constable.exit_to(state: State, district: number): { lane: number, district: number }
	for _, exit in town.districts[state.constable].exits do
		if exit.district == district then
			return exit
		end
	end
	error(`no lane leads to district {district}`)
end

return constable
