--!strict
-- Pearl Divers. A move is "play CARD" or "sail ISLAND".
local deck = require("@kit/table/deck")
local sea = require("./lib/sea")
local tabletop = require("@kit/table")

local FIRST_HAND, FULL_HAND, CALM_DIVE = 2, 3, 2

local function setup(players: number, options: any): any
	local state: any = { turn = 1, round = 1, options = options, played = "", pearls = {}, left = {}, boats = {}, hands = {} }
	state.decks = { tricks = deck.new(sea.tricks) }
	for number, island in sea.islands do
		state.left[number] = island.pearls
	end
	for seat = 1, players do
		state.pearls[seat], state.boats[seat], state.hands[seat] = 0, 1, {}
		for _ = 1, FIRST_HAND do
			table.insert(state.hands[seat], deck.draw(state.decks.tricks))
		end
	end
	return state
end

-- What the card of this turn adds.
local function bonus(state: any, effect: string): number
	local card = sea.tricks.named[state.played]
	return if card and card.effect == effect then card.amount else 0
end

local function moves(state: any): { string }
	local legal: { string }, steps: { number } = {}, sea.routes_between[state.boats[state.turn]]
	for _, card in sea.tricks.rows do
		if table.find(state.hands[state.turn], card.name) and state.played == "" then
			table.insert(legal, `play {card.name}`)
		end
	end
	for island in sea.islands do
		if steps[island] and steps[island] > 0 and steps[island] <= 1 + bonus(state, "sail") then
			table.insert(legal, `sail {island}`)
		end
	end
	return legal
end

local function play(state: any, name: string, say: TableSay)
	local seat, rivals = state.turn, table.clone(state.pearls)
	table.remove(state.hands[seat], table.find(state.hands[seat], name))
	deck.discard(state.decks.tricks, name)
	state.played = name
	say("{player} plays {card}.", { player = seat, card = name })

	rivals[seat] = -1
	local richest = tabletop.highest(rivals)[1]
	local taken = math.min(bonus(state, "steal"), state.pearls[richest])
	if taken > 0 then
		state.pearls[richest] -= taken
		state.pearls[seat] += taken
		say("It takes {count} from {other}, the richest rival.", { other = richest, count = taken })
	end
end

local function sail(state: any, island: number, say: TableSay)
	local seat, name = state.turn, sea.islands[island].name
	state.boats[seat] = island
	if state.left[island] > 0 then
		local roll = if state.options.calm then CALM_DIVE * 2 else tabletop.roll(state, 6)
		local found = math.min(math.ceil(roll / 2) + bonus(state, "dive"), state.left[island])
		state.left[island] -= found
		state.pearls[seat] += found
		local values = { player = seat, island = name, count = found, roll = not state.options.calm and roll, sound = "pearl" }
		say("{player} dives at {island}, and brings up {count}.", values)
	elseif #state.hands[seat] < FULL_HAND then
		table.insert(state.hands[seat], deck.draw(state.decks.tricks))
		say("{player} finds no pearls at {island}, and so draws a card.", { player = seat, island = name })
	else
		say("{player} finds no pearls at {island}, and has a full hand.", { player = seat, island = name })
	end
	state.turn, state.played = tabletop.next_seat(seat, #state.boats), ""
	state.round += if state.turn == 1 then 1 else 0
end

local function check(state: any)
	local pearls, cards = 0, #state.decks.tricks.pile + #state.decks.tricks.discards
	for number, island in sea.islands do
		pearls += state.left[number] - island.pearls
	end
	for seat, hand in state.hands do
		pearls, cards = pearls + state.pearls[seat], cards + #hand
	end
	assert(pearls == 0, "a pearl was lost or made")
	assert(cards == #deck.new(sea.tricks).pile, "a card was lost or made")
end

return tabletop.rules({
	players = { 2, 4 },
	options = {
		{ name = "rounds", label = "Rounds", choices = { 6, 8, 12 }, default = 8 },
		{ name = "calm", label = "Calm water: no die" },
	},
	cards = deck.new(sea.tricks).pile,
	setup = setup,
	moves = moves,
	check = check,
	turn = function(state: any): number
		return state.turn
	end,
	round = function(state: any): number
		return math.min(state.round, state.options.rounds)
	end,
	apply = function(state: any, move: string, say: TableSay)
		local rest = string.sub(move, 6)
		if string.sub(move, 1, 4) == "play" then
			play(state, rest, say)
		else
			sail(state, tonumber(rest) or 1, say)
		end
	end,
	view = function(state: any, viewer: number)
		for seat, hand in state.hands do
			if seat ~= viewer then
				deck.hide(state, "tricks", hand)
			end
		end
	end,
	score = function(state: any, seat: number): number
		return state.pearls[seat]
	end,
	-- A card counts as a dive until its turn ends, or a greedy bot would always rather sail at once.
	value = function(state: any, seat: number): number
		return state.pearls[seat] + if seat == state.turn and state.played ~= "" then 2 else 0
	end,
	tally = function(state: any, seat: number): { any }
		return { { text = "Pearls", points = state.pearls[seat] } }
	end,
	result = function(state: any): { number }?
		return if state.round > state.options.rounds then tabletop.highest(state.pearls) else nil
	end,
})
