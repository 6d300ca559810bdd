--!strict
-- Room cards: what each sort does as it turns up, and getting past doors and fences.
local cards = require("./cards")
local deck = require("@kit/table/deck")
local dice = require("./dice")
local heroes = require("./heroes")

type State = any
type Hero = any

-- With better odds, what each failed try adds to the roll that a fence allows.
local PRACTICE = 2

local rooms = {}
local SORTS: { [string]: (State, Hero, any, TableSay) -> () } = {}

function SORTS.trap(state: State, hero: Hero, card: any, say: TableSay)
	deck.discard(state.decks.rooms, card.name)
	local need, roll = heroes.test(state, state.seat, card.stat, say) + card.amount, dice.d12(state)
	if heroes.can(hero, "wary") then
		roll = math.min(roll, dice.d12(state))
	end
	local values = { player = state.seat, d12 = roll, need = need, stat = card.stat }
	if roll <= need then
		say("{player} rolls {d12}, within {need} for {stat}, and is unhurt.", values)
	else
		say("{player} rolls {d12}, over {need} for {stat}.", values)
		heroes.wound(state, state.seat, card.harm, say)
	end
end

function SORTS.monster(state: State, _: Hero, card: any)
	deck.discard(state.decks.rooms, card.name)
	state.phase = "meet"
end

function SORTS.valuables(state: State, hero: Hero, card: any, say: TableSay)
	table.insert(hero.loot, card.name)
	say("It is worth {gold} gold.", { player = state.seat, gold = heroes.worth(hero, card.name), sound = "coins" })
end

function SORTS.equipment(_: State, hero: Hero, card: any)
	table.insert(hero.gear, card.name)
end
SORTS.passage = SORTS.equipment

function SORTS.corridor(state: State, _: Hero, card: any, say: TableSay)
	deck.discard(state.decks.rooms, card.name)
	state.extra += 1
	say("{player} moves again.", { player = state.seat })
end

function SORTS.door(state: State, hero: Hero, card: any, say: TableSay)
	hero.barrier = card.name
	if heroes.can(hero, "picks locks") then
		heroes.clear_barrier(state, hero)
		say("{player} picks the lock.", { player = state.seat })
	end
end

function SORTS.fence(state: State, hero: Hero, card: any, say: TableSay)
	hero.barrier = card.name
	if heroes.can(hero, "vaults") then
		heroes.clear_barrier(state, hero)
		say("{player} vaults it.", { player = state.seat })
	elseif heroes.spend(state, hero, "Rope") then
		heroes.clear_barrier(state, hero)
		say("{player} leaves a rope behind to get over it.", { player = state.seat })
	end
end

for _, card in cards.rooms.rows do
	assert(SORTS[card.sort], `cards/rooms.csv: "{card.name}" is of no known sort`)
end

function rooms.turn_up(state: State, hero: Hero, say: TableSay)
	local name = deck.draw(state.decks.rooms)
	if name then
		say("The red mark turns up: {card}.", { player = state.seat, card = name, sound = "card", pause = 1.5 })
		SORTS[cards.named[name].sort](state, hero, cards.named[name], say)
	end
end

-- The sort of card that holds a hero up: "door", "fence" or nil.
function rooms.barrier(hero: Hero): string?
	local card = cards.named[hero.barrier]
	return card and card.sort
end

function rooms.open_door(state: State, hero: Hero, say: TableSay)
	local values = { player = state.seat, sun = dice.sun(state), about = hero.barrier }
	if values.sun == "moon" then
		hero.tries += 1
		say("{player} rolls a {sun}: the door stays shut.", values)
	else
		heroes.clear_barrier(state, hero)
		state.extra += 1
		say("{player} rolls a {sun}: the door opens.", values)
	end
end

-- The highest roll that gets a hero over its fence.
function rooms.fence_need(state: State, hero: Hero): number
	local practice = if state.options.better_odds then PRACTICE * hero.tries else 0
	return math.min(12, cards.named[hero.barrier].need + practice)
end

function rooms.climb(state: State, hero: Hero, say: TableSay)
	local need = rooms.fence_need(state, hero)
	for _ = 1, cards.named[hero.barrier].times do
		local values = { player = state.seat, d12 = dice.d12(state), need = need, about = hero.barrier }
		if values.d12 > need then
			hero.tries += 1
			say("{player} rolls {d12}, over {need}, and slips off the fence.", values)
			return
		end
		say("{player} rolls {d12}, within {need}.", values)
	end
	heroes.clear_barrier(state, hero)
	state.extra += 1
	say("{player} is over the fence.", { player = state.seat })
end

return rooms
