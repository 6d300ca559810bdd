--!strict
-- For tests/: sets up positions, and names moves by the names on the board.
local effects = require("./effects")
local rules = require("../rules")
local town = require("./town")

type State = any -- As in lib/state.luau.

local staging = {}

local function number_of(list: { any }, name: string): number
	for number, each in list do
		if each.name == name then
			return number
		end
	end
	error(`the town has no {name}`)
end

local function space_of(lane: string, position: number): number
	return town.lanes[number_of(town.lanes, lane)].first + position - 1
end

-- A new game with the constable in Guildhall, between Salt Alley (1 2 2), Spice Row (2 1 1) and Eel Alley (3 1 2).
function staging.start(players: number, options: any?): State
	local state = rules.start(players, options)
	state.constable = number_of(town.districts, "Guildhall")
	return state
end

function staging.stall(lane: string, position: number): string
	return `stall {space_of(lane, position)}`
end

function staging.walk(district: string): string
	return `walk {number_of(town.districts, district)}`
end

function staging.leave(district: string, size: number): string
	return `leave {number_of(town.districts, district)} {size}`
end

function staging.seat(square: string): string
	return `seat {number_of(town.squares, square)}`
end

-- Gives a lane's first spaces to these seats, outside any turn.
function staging.build(state: State, lane: string, owners: { number })
	local turn, has_begun, actions = state.turn, state.has_begun, state.actions
	for position, owner in owners do
		state.turn = owner
		effects.stall(state, { sort = "stall", place = space_of(lane, position), size = 0 }, function() end)
	end
	state.turn, state.has_begun, state.actions = turn, has_begun, actions
end

function staging.stand(state: State, square: string, visitor: string)
	state.visitors[number_of(town.squares, square)] = visitor
end

-- Plays moves, each of which must be legal.
function staging.play(state: State, ...: string)
	for _, move in { ... } do
		rules.play(state, move)
	end
end

function staging.allows(state: State, move: string): boolean
	return table.find(rules.moves(state), move) ~= nil
end

function staging.moves_of(state: State, sort: string): { string }
	local found = {}
	for _, move in rules.moves(state) :: { string } do
		if string.split(move, " ")[1] == sort then
			table.insert(found, move)
		end
	end
	return found
end

-- Plays a whole turn with the marker in a slot, building wherever it can, and gives the number of stalls placed.
function staging.take_turn(state: State, slot: number): number
	local built = 0
	rules.play(state, `marker {slot}`)
	while not staging.allows(state, "end") do
		local stall = staging.moves_of(state, "stall")[1]
		built += if stall then 1 else 0
		rules.play(state, stall or staging.moves_of(state, "walk")[1])
	end
	rules.play(state, "end")
	return built
end

return staging
