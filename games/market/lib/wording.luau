--!strict
-- What a player is told: each move's label, help and spot, and what to do now.
local constable = require("./constable")
local moves = require("./moves")
local places = require("./painting/places")
local scoring = require("./scoring")
local town = require("./town")
local visitors = require("./visitors")

type State = any -- As in lib/state.luau.
type Move = { sort: string, place: number, size: number }
type Description = { label: string, help: string?, at: vector?, radius: number? }

local sorts: { [string]: (State, Move) -> Description } = {}

function sorts.marker(view: State, move: Move): Description
	local size = view.seats[view.turn].markers[move.place].size
	local help = `Take {size} action{if size == 1 then "" else "s"}. Each places a stall or a visitor.`
	return { label = `Turn over the {size}`, help = help, at = places.marker(view.turn, move.place), radius = 24 }
end

function sorts.leave(view: State, move: Move): Description
	local worth = scoring.worth_around(view.seats[view.turn], move.place)
	return {
		label = `Leave the {move.size} here: {worth} × {move.size} = {worth * move.size}`,
		help = `Scores your stalls around {town.districts[move.place].name}. It takes your whole turn.`,
		at = places.districts[move.place],
		radius = 24,
	}
end

function sorts.stall(view: State, move: Move): Description
	local space = town.spaces[move.place]
	local times, others = scoring.multiple(view, space.lane), view.free[space.lane] - 1
	local help = if times == 0
		then "The lane scores once it is full and has a visitor at both ends."
		elseif others == 0 then `This fills the lane, which pays ×{times} at once.`
		else `The lane pays ×{times} when it is full: {others} more after this.`
	local label = `Build on the {space.value} in {town.lanes[space.lane].name}`
	return { label = label, help = help, at = places.spaces[move.place], radius = 19 }
end

function sorts.draw(view: State): Description
	local left = { commoner = 0, noble = 0 } :: { [string]: number }
	for _, name in view.decks.bag.pile do
		left[visitors.rank[name]] += 1
	end
	local help = `Then place it on any free square. Commoners in the bag: {left.commoner}. Nobles: {left.noble}.`
	return { label = "Draw a visitor", help = help, at = places.BAG, radius = 36 }
end

function sorts.seat(view: State, move: Move): Description
	local lines = {}
	for _, number in town.squares[move.place].lanes do
		local lane = town.lanes[number]
		local far_end = if lane.from == move.place then lane.to else lane.from
		local times = visitors.multiple(view.held, view.visitors[far_end])
		if times > 0 then
			local when = if view.free[number] == 0 then "at once" else "when full"
			table.insert(lines, `{lane.name} pays ×{times} {when}.`)
		end
	end
	return {
		label = `Send the {view.held} to {town.squares[move.place].name}`,
		help = if #lines > 0 then table.concat(lines, "\n") else "No neighbouring square has a visitor yet.",
		at = places.squares[move.place],
		radius = 21,
	}
end

function sorts.walk(view: State, move: Move): Description
	local lane = constable.exit_to(view, move.place).lane
	local name, payees = town.lanes[lane].name, constable.payees(view, lane)
	local toll = if #payees == 0
		then `You have the most stalls in {name}, so crossing is free.`
		elseif payees[1] == 0 then `{name} is empty, so crossing costs {view.toll}.`
		else `Crossing {name} costs {view.toll} to each rival with the most stalls there.`
	local label = `Walk the constable to {town.districts[move.place].name}`
	return { label = label, help = `{toll} It takes no action.`, at = places.districts[move.place], radius = 24 }
end

sorts["end"] = function(): Description
	return { label = "End turn" }
end

local wording = {}

function wording.describe(text: string, view: State): Description
	local move = moves.meanings[text]
	return sorts[move.sort](view, move)
end

function wording.prompt(view: State): string
	local legal = moves.legal(view)
	local function offers(sort: string): boolean
		for _, text in legal do
			if moves.meanings[text].sort == sort then
				return true
			end
		end
		return false
	end
	if offers("leave") then
		return "Turn over a marker below the board, or leave your 2 or 4 in a ringed district."
	elseif offers("marker") then
		return "Turn over one of your markers, below the board, for that many actions."
	elseif offers("seat") then
		return `Place the {view.held}, a {visitors.rank[view.held]}, on a free square.`
	elseif offers("end") then
		return if offers("draw") then "You cannot build. Draw a visitor, or end your turn."
			elseif offers("walk") then "End your turn, or first walk the constable on."
			else "End your turn."
	end
	local left = if view.actions == 1 then "1 action left." else `{view.actions} actions left.`
	local draws = if offers("draw") then ", or draw from the bag" else ""
	if not offers("stall") then
		return `{left} These lanes are full: walk the constable on{draws}.`
	end
	local walks = if offers("walk") then " The constable may walk first." else ""
	return `{left} Build on a ringed space{draws}.{walks}`
end

return wording
