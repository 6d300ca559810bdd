--!strict
-- What a game of Market consists of, and how it starts.
local deck = require("@kit/table/deck")
local town = require("./town")
local visitors = require("./visitors")

-- A neutral marker, which `is_own` tells from the others, can never be left in a district.
type Marker = { size: number, is_own: boolean, is_used: boolean }
type Claim = { seat: number, district: number, size: number }

type Seat = {
	stalls: number,
	markers: { Marker },
	-- The values of its stalls, added up for each lane.
	worth: { number },
	from_lanes: number,
	from_districts: number,
	tolls_taken: number,
	tolls_paid: number,
}

type State = {
	toll: number,
	until_full: boolean,
	seats: { Seat },
	turn: number,
	round: number,
	-- Whether this turn's marker has been played, and the actions that are left of it.
	has_begun: boolean,
	actions: number,
	is_last_round: boolean,
	is_over: boolean,
	constable: number,
	-- A bit for each district that he has stood in since the last action.
	trail: number,
	-- By space, the seat whose stall is there, or 0.
	owners: { number },
	-- By lane, its free spaces; and those of the whole town.
	free: { number },
	spaces_left: number,
	-- By square, the visitor's name, or "". `held` is one that is drawn but not yet placed.
	visitors: { string },
	held: string,
	decks: { bag: any },
	-- Each has taken the next marker of the neutral pile.
	claims: { Claim },
}

local state = {
	PURSE = 10,
	STALLS = { [2] = 30, [3] = 20, [4] = 16 },
	NEUTRAL_PILE = { 3, 3, 2, 2, 1, 1, 1, 1 },
}

function state.stalls_each(players: number, until_full: boolean): number
	return if until_full then #town.spaces else state.STALLS[players]
end

function state.new(players: number, options: { [string]: any }): State
	local seats: { Seat }, free = {}, {}
	for seat = 1, players do
		local markers = {}
		for size = 2, 4 do
			table.insert(markers, { size = size, is_own = true, is_used = false })
		end
		seats[seat] = {
			stalls = state.stalls_each(players, options.until_full),
			markers = markers,
			worth = table.create(#town.lanes, 0),
			from_lanes = 0,
			from_districts = 0,
			tolls_taken = 0,
			tolls_paid = 0,
		}
	end
	for number, lane in town.lanes do
		free[number] = lane.last - lane.first + 1
	end
	return {
		toll = if options.high_tolls then 2 else 1,
		until_full = options.until_full,
		seats = seats,
		turn = 1,
		round = 1,
		has_begun = false,
		actions = 0,
		is_last_round = false,
		is_over = false,
		constable = math.random(#town.districts),
		trail = 0,
		owners = table.create(#town.spaces, 0),
		free = free,
		spaces_left = #town.spaces,
		visitors = table.create(#town.squares, "" :: string),
		held = "",
		decks = { bag = deck.new(visitors.bag) },
		claims = {},
	}
end

return state
