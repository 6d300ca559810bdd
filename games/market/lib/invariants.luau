--!strict
-- What must hold after every move: nothing is lost, and the running sums agree with the board.
local scoring = require("./scoring")
local states = require("./state")
local town = require("./town")
local visitors = require("./visitors")

type State = any -- As in lib/state.luau.

local function check_stalls(state: State)
	local placed, earned, spaces_left = { 0, 0, 0, 0 }, { 0, 0, 0, 0 }, 0
	for number, lane in town.lanes do
		local worth, free = { 0, 0, 0, 0 }, 0
		for space = lane.first, lane.last do
			local owner = state.owners[space]
			if owner == 0 then
				assert(free == 0 or state.owners[space - 1] == 0, "a lane was not filled from its ends")
				free += 1
			else
				placed[owner] += 1
				worth[owner] += town.spaces[space].value
			end
		end
		assert(state.free[number] == free, "a lane's free spaces are miscounted")
		spaces_left += free
		local times = if free == 0 then scoring.multiple(state, number) else 0
		for owner, seat in state.seats do
			assert(seat.worth[number] == worth[owner], "a lane's worth is miscounted")
			earned[owner] += worth[owner] * times
		end
	end
	assert(state.spaces_left == spaces_left, "the town's free spaces are miscounted")
	local each = states.stalls_each(#state.seats, state.until_full)
	for owner, seat in state.seats do
		assert(seat.stalls >= 0 and seat.stalls + placed[owner] == each, "a stall is lost")
		assert(seat.from_lanes == earned[owner], "a lane has not scored exactly once")
	end
end

local function check_visitors(state: State)
	local counts: { [string]: number } = { [state.held] = 1 }
	for _, names: { string } in { state.visitors, state.decks.bag.pile } do
		for _, name in names do
			counts[name] = (counts[name] or 0) + 1
		end
	end
	local has_ruler = counts[visitors.ruler] == 1
	assert(has_ruler == (table.find(state.visitors, "") == nil), "the ruler comes exactly when the squares fill")
	for _, name in visitors.names do
		assert(name == visitors.ruler or (counts[name] or 0) == (visitors.named[name].count or 1), "a visitor is lost")
	end
end

local function check_markers_and_tolls(state: State)
	local to_town = 0
	for number, seat in state.seats do
		local own = 0
		for _, marker in seat.markers do
			own += if marker.is_own then marker.size else 0
		end
		for _, claim in state.claims do
			assert(scoring.claim_in(state, claim.district) == claim, "a district has two markers")
			own += if claim.seat == number then claim.size else 0
		end
		assert(#seat.markers == 3 and own == 2 + 3 + 4, "a marker is lost")
		to_town += seat.tolls_paid - seat.tolls_taken
	end
	assert(to_town >= 0, "more tolls were taken than paid")
end

return function(state: State)
	check_stalls(state)
	check_visitors(state)
	check_markers_and_tolls(state)
	assert(state.actions >= 0 and state.actions <= 4, "a turn has from 0 to 4 actions")
end
