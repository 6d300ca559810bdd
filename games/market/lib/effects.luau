--!strict
-- What each sort of move does, and what the log says of it.
local constable = require("./constable")
local deck = require("@kit/table/deck")
local scoring = require("./scoring")
local states = require("./state")
local town = require("./town")
local visitors = require("./visitors")

type State = any -- As in lib/state.luau.
type Move = { sort: string, place: number, size: number }

-- Call it only when a lane has just gained a stall or a visitor: then it scores exactly once.
local function score_if_ready(state: State, lane: number, say: TableSay)
	local times = if state.free[lane] == 0 then scoring.multiple(state, lane) else 0
	if times == 0 then
		return
	end
	local street = town.lanes[lane]
	say("{name} is full, between the {one} and the {two}: it pays ×{times}.", {
		name = street.name,
		one = state.visitors[street.from],
		two = state.visitors[street.to],
		times = times,
		scored = lane,
		sound = "coins",
		pause = 1.4,
	})
	for number, seat in state.seats do
		local worth = seat.worth[lane]
		if worth > 0 then
			seat.from_lanes += worth * times
			local values = { player = number, worth = worth, times = times, points = worth * times, paid_lane = lane }
			say("{player} scores {worth} × {times} = {points}.", values)
		end
	end
end

local function stand(state: State, name: string, square: number, say: TableSay)
	state.visitors[square] = name
	for _, lane in town.squares[square].lanes do
		score_if_ready(state, lane, say)
	end
end

local function begin_actions(state: State, actions: number)
	state.has_begun, state.actions, state.trail = true, actions, constable.bit(state.constable)
end

local effects = {}

function effects.marker(state: State, move: Move, say: TableSay)
	local marker = state.seats[state.turn].markers[move.place]
	marker.is_used = true
	begin_actions(state, marker.size)
	say("{player} turns over a {size}.", { player = state.turn, size = marker.size })
end

function effects.leave(state: State, move: Move, say: TableSay)
	local seat = state.seats[state.turn]
	local worth = scoring.worth_around(seat, move.place)
	seat.from_districts += worth * move.size
	table.insert(state.claims, { seat = state.turn, district = move.place, size = move.size })
	local neutral = states.NEUTRAL_PILE[#state.claims]
	for _, marker in seat.markers do
		if marker.is_own and marker.size == move.size then
			marker.size, marker.is_own, marker.is_used = neutral, false, true
		end
	end
	begin_actions(state, 0)
	say("{player} leaves the {size} in {name}, and scores {worth} × {size} = {points}.", {
		player = state.turn,
		name = town.districts[move.place].name,
		size = move.size,
		worth = worth,
		points = worth * move.size,
		claimed = move.place,
		pause = 1.4,
	})
	say("A neutral {size} takes its place.", { size = neutral })
end

function effects.stall(state: State, move: Move, say: TableSay)
	local seat, space = state.seats[state.turn], town.spaces[move.place]
	state.owners[move.place] = state.turn
	state.free[space.lane] -= 1
	state.spaces_left -= 1
	seat.stalls -= 1
	seat.worth[space.lane] += space.value
	begin_actions(state, state.actions - 1)
	local values = { player = state.turn, value = space.value, name = town.lanes[space.lane].name, built = move.place }
	say("{player} builds on a {value} in {name}.", values)
	score_if_ready(state, space.lane, say)
	if state.is_last_round then
		return
	elseif state.spaces_left == 0 then
		state.is_last_round = true
		say("Every lane is full: this is the last round.", { sound = "bell", pause = 1.4 })
	elseif seat.stalls == 0 then
		state.is_last_round = true
		say("{player} is out of stalls: this is the last round.", { player = state.turn, sound = "bell", pause = 1.4 })
	end
end

function effects.draw(state: State, _: Move, say: TableSay)
	state.held = deck.draw(state.decks.bag) :: string
	local values = { player = state.turn, card = state.held, rank = visitors.rank[state.held], pause = 1 }
	say("{player} draws the {card}, a {rank}.", values)
end

function effects.seat(state: State, move: Move, say: TableSay)
	local name = state.held
	state.held = ""
	begin_actions(state, state.actions - 1)
	say("The {visitor} goes to {name}.", { visitor = name, name = town.squares[move.place].name, seated = move.place })
	stand(state, name, move.place, say)
	local free = table.find(state.visitors, "")
	if free and not table.find(state.visitors, "", free + 1) then
		local last = town.squares[free].name
		local values = { card = visitors.ruler, name = last, seated = free, sound = "fanfare", pause = 1.4 }
		say("The {card} takes the last free square, {name}.", values)
		stand(state, visitors.ruler, free, say)
	end
end

function effects.walk(state: State, move: Move, say: TableSay)
	local lane, player, toll = constable.exit_to(state, move.place).lane, state.turn, state.toll
	local name, payees = town.lanes[lane].name, constable.payees(state, lane)
	state.constable = move.place
	state.trail += constable.bit(move.place)
	if #payees == 0 then
		say("{player} crosses {name} free, with most stalls there.", { player = player, name = name })
	end
	for _, payee in payees do
		local values = { player = player, other = payee, toll = toll, name = name, crossed = lane }
		state.seats[player].tolls_paid += toll
		if payee == 0 then
			say("{player} crosses {name} and pays {toll}, as it is empty.", values)
		else
			state.seats[payee].tolls_taken += toll
			say("{player} crosses {name} and pays {toll} to {other}, who has most stalls there.", values)
		end
	end
end

effects["end"] = function(state: State, _: Move, say: TableSay)
	local markers = state.seats[state.turn].markers
	if markers[1].is_used and markers[2].is_used and markers[3].is_used then
		for _, marker in markers do
			marker.is_used = false
		end
		say("{player} takes all three markers back.", { player = state.turn })
	end
	state.has_begun, state.actions = false, 0
	if state.turn < #state.seats then
		state.turn += 1
	elseif state.is_last_round then
		state.is_over = true
		say("The market closes.", {})
	else
		state.turn, state.round = 1, state.round + 1
	end
end

return (effects :: any) :: { [string]: (State, Move, TableSay) -> () }
