--!strict
-- What lanes and districts are worth, and a seat's score.
local states = require("./state")
local town = require("./town")
local visitors = require("./visitors")

type State = any -- As in lib/state.luau.

local scoring = {}

-- 0 until there is a visitor at both ends.
function scoring.multiple(state: State, lane: number): number
	return visitors.multiple(state.visitors[town.lanes[lane].from], state.visitors[town.lanes[lane].to])
end

function scoring.worth_around(seat: any, district: number): number
	local worth, around = seat.worth, town.districts[district].lanes
	return worth[around[1]] + worth[around[2]] + worth[around[3]]
end

function scoring.claim_in(state: State, district: number): any
	for _, claim in state.claims do
		if claim.district == district then
			return claim
		end
	end
	return nil
end

function scoring.score(state: State, number: number): number
	local seat = state.seats[number]
	return states.PURSE + seat.from_lanes + seat.from_districts + seat.tolls_taken - seat.tolls_paid
end

function scoring.tally(state: State, number: number): { { text: string, points: number } }
	local seat = state.seats[number]
	return {
		{ text = "Starting purse", points = states.PURSE },
		{ text = "Full lanes", points = seat.from_lanes },
		{ text = "Districts", points = seat.from_districts },
		{ text = "Tolls taken", points = seat.tolls_taken },
		{ text = "Tolls paid", points = 0 - seat.tolls_paid },
	}
end

return scoring
