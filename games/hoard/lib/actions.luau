--!strict
-- What a hero can do with its turn: which actions are legal, and what each does.
local cards = require("./cards")
local deck = require("@kit/table/deck")
local dice = require("./dice")
local dungeon = require("./dungeon")
local heroes = require("./heroes")
local lair = require("./lair")
local maze = require("./maze")
local rooms = require("./rooms")

type State = any
type Hero = any

local REST, HEALERS_REST = 2, 4

local actions = {
	-- Each action's sort, and its side or seat.
	parts = {} :: { [string]: { sort: string, number: number } },
}

local function spell(sort: string, words: { any }): { string }
	local moves = {}
	for number, word in words do
		moves[number] = `{sort} {word}`
		actions.parts[moves[number]] = { sort = sort, number = number }
	end
	return moves
end

local GO, SEARCH, SLIP = spell("go", dungeon.SIDES), spell("search", dungeon.SIDES), spell("slip", dungeon.SIDES)
local DUEL = spell("duel", { 1, 2, 3, 4 })
for _, sort in { "rest", "loot", "leave", "open", "climb", "drink", "ring" } do
	actions.parts[sort] = { sort = sort, number = 0 }
end

function actions.rest_gain(hero: Hero): number
	return if heroes.can(hero, "heals") then HEALERS_REST else REST
end

-- The gate that a hero could leave by now, or 0. Before dusk, nobody leaves empty-handed.
function actions.exit(state: State, hero: Hero): number
	if #hero.loot == 0 and hero.purse == 0 and state.round < dungeon.DUSK then
		return 0
	elseif dungeon.is_gate[hero.cell] then
		return hero.cell
	end
	local barrier = rooms.barrier(hero)
	for side, other in dungeon.beside[hero.cell] do
		local is_free = barrier == nil or (barrier == "door" and other == hero.from)
		if dungeon.is_gate[other] and is_free and maze.is_open(state, hero.cell, side) then
			return other
		end
	end
	return 0
end

local function add_duels(state: State, hero: Hero, moves: { string })
	for seat, other in state.heroes do
		if other ~= hero and other.status == "inside" and not lair.holds(state, other) then
			local side = table.find(dungeon.beside[hero.cell], other.cell :: number)
			if other.cell == hero.cell or (side and maze.is_open(state, hero.cell, side)) then
				table.insert(moves, DUEL[seat])
			end
		end
	end
end

function actions.legal(state: State, hero: Hero): { string }
	local barrier = rooms.barrier(hero)
	local is_in_lair, exit = lair.holds(state, hero), actions.exit(state, hero)
	local moves = {}
	for side, other in dungeon.beside[hero.cell] do
		if other == 0 or other == exit or barrier == "fence" or (barrier and other ~= hero.from) then
			continue
		elseif maze.is_open(state, hero.cell, side) then
			table.insert(moves, GO[side])
			continue
		elseif not is_in_lair then
			table.insert(moves, SEARCH[side])
		end
		if table.find(hero.gear, "Hidden passage") then
			table.insert(moves, SLIP[side])
		end
	end
	if exit > 0 then
		table.insert(moves, "leave")
	end
	if barrier then
		table.insert(moves, if barrier == "door" then "open" else "climb")
	elseif state.options.duels and not is_in_lair then
		add_duels(state, hero, moves)
	end
	table.insert(moves, if is_in_lair then "loot" else "rest")
	if table.find(hero.gear, "Potion") and hero.health < cards.named[hero.name].most_health then
		table.insert(moves, "drink")
	end
	local ring = heroes.ring(hero)
	if ring and ring.use == "once" then
		table.insert(moves, "ring")
	end
	return moves
end

local DO: { [string]: (State, Hero, TableSay, number) -> () } =
	{ open = rooms.open_door, climb = rooms.climb, loot = lair.rob }

function DO.go(state: State, hero: Hero, say: TableSay, side: number)
	local cell, seat, way = dungeon.beside[hero.cell][side], state.seat, dungeon.SIDES[side]
	heroes.clear_barrier(state, hero)
	heroes.step(hero, cell)
	if state.tiles[cell] ~= maze.UNEXPLORED then
		say("{player} goes {way}.", { player = seat, way = way })
	elseif lair.is_found(state, cell, say) then
		state.tiles[cell], state.fresh = maze.LAIR, cell
		say("{player} goes {way}, into the dragon's lair!", { player = seat, way = way })
	else
		local name = deck.draw(state.decks.tiles) :: string
		maze.lay(state, cell, name, side)
		state.fresh = cell
		say("{player} explores {way}: {card}.", { player = seat, way = way, card = name, sound = "tile" })
		if cards.named[name].red then
			rooms.turn_up(state, hero, say)
		end
	end
	if state.tiles[cell] == maze.LAIR then
		lair.rob(state, hero, say)
	end
end

function DO.slip(state: State, hero: Hero, say: TableSay, side: number)
	heroes.spend(state, hero, "Hidden passage")
	maze.open(state, hero.cell, side)
	say("{player} opens a hidden passage.", { player = state.seat, about = "Hidden passage" })
	DO.go(state, hero, say, side)
end

function DO.search(state: State, hero: Hero, say: TableSay, side: number)
	if heroes.can(hero, "digs") then
		say("{player} digs a passage {way}.", { player = state.seat, way = dungeon.SIDES[side] })
	else
		local need = heroes.test(state, state.seat, "wits", say)
		local values = { player = state.seat, d12 = dice.d12(state), need = need, way = dungeon.SIDES[side] }
		if values.d12 > need then
			state.searched = { hero.cell, side }
			say("{player} searches, rolls {d12}, over {need} for wits, and finds nothing.", values)
			return
		end
		say("{player} rolls {d12}, within {need} for wits, and finds a passage {way}.", values)
	end
	maze.open(state, hero.cell, side)
end

function DO.rest(state: State, hero: Hero, say: TableSay)
	local gain = heroes.heal(hero, actions.rest_gain(hero))
	local text = if gain > 0 then "{player} rests, and heals {heals}." else "{player} waits."
	say(text, { player = state.seat, heals = gain })
end

function DO.leave(state: State, hero: Hero, say: TableSay)
	heroes.step(hero, actions.exit(state, hero))
	heroes.clear_barrier(state, hero)
	heroes.calls_on(state, state.seat, "Ring of Plenty", say)
	hero.status = "out"
	say("{player} leaves alive with {count} gold.", { player = state.seat, count = heroes.gold(hero), pause = 2 })
end

function DO.drink(state: State, hero: Hero, say: TableSay)
	heroes.spend(state, hero, "Potion")
	state.extra += 1
	local gain = heroes.heal(hero, cards.named.Potion.amount)
	say("{player} drinks a potion, and heals {heals}.", { player = state.seat, about = "Potion", heals = gain })
end

function DO.ring(state: State, hero: Hero, say: TableSay)
	local ring = heroes.ring(hero)
	heroes.show_ring(state, state.seat, say)
	hero.is_ring_spent = true
	state.extra += 1
	if ring.name == "Ring of Mending" then
		say("{player} heals {heals}.", { player = state.seat, heals = heroes.heal(hero, math.huge) })
	elseif ring.name == "Ring of Haste" then
		state.extra += ring.amount
		say("{player} has {count} more actions.", { player = state.seat, count = ring.amount })
	else
		heroes.clear_barrier(state, hero)
		for side = 1, 4 do
			maze.open(state, hero.cell, side)
		end
		say("The walls around {player} turn to mist.", { player = state.seat })
	end
end

function DO.duel(state: State, _: Hero, say: TableSay, seat: number)
	state.phase, state.defender = "duel", seat
	say("{player} attacks {other}!", { player = state.seat, other = seat })
end

function actions.take(state: State, hero: Hero, move: string, say: TableSay)
	local parts = actions.parts[move]
	DO[parts.sort](state, hero, say, parts.number)
end

return actions
