--!strict
-- Hoard: find the dragon's lair in a maze that is laid as you go, and leave alive with the most loot.
local actions = require("./lib/actions")
local cards = require("./lib/cards")
local fights = require("./lib/fights")
local heroes = require("./lib/heroes")
local maze = require("./lib/maze")
local secrets = require("./lib/secrets")
local tabletop = require("@kit/table")
local turns = require("./lib/turns")

type State = any

local function prefixed(sort: string, list: { string }): { string }
	local moves = {}
	for number, rest in list do
		moves[number] = `{sort} {rest}`
	end
	return moves
end

local function moves(state: State): { string }
	local hero, phase = state.heroes[state.seat], state.phase
	if phase == "act" then
		return actions.legal(state, hero)
	elseif phase == "plan" then
		return prefixed("plan", actions.legal(state, hero))
	elseif phase == "choose" then
		local free = prefixed("hero", state.decks.heroes.pile)
		table.sort(free)
		return free
	end
	local list = if phase == "meet" then { "attack", "wait" } else prefixed("throw", fights.THROWS)
	-- Nobody runs from a monster into the dragon's lair.
	if phase ~= "duel" and state.tiles[hero.from] ~= maze.LAIR then
		table.insert(list, "run")
	end
	return list
end

local function choose(state: State, name: string, say: TableSay)
	local free = state.decks.heroes.pile
	table.remove(free, table.find(free, name))
	heroes.cast(state, state.heroes[state.seat], name)
	say("{player} is the {card}.", { player = state.seat, card = name })
	state.seat += 1
	if state.seat > #state.heroes then
		turns.start_round(state)
	end
end

local function apply(state: State, move: string, say: TableSay)
	local hero, phase = state.heroes[state.seat], state.phase
	state.fresh = 0
	table.clear(state.searched)
	if phase == "act" then
		actions.take(state, hero, move, say)
	elseif phase == "meet" then
		fights.meet(state, hero, move, say)
	elseif move == "run" then
		fights.retreat(state, hero, say)
	else
		local rest = move:match(" (.+)") :: string
		if phase == "choose" then
			return choose(state, rest, say)
		elseif phase == "plan" then
			return turns.plan(state, rest, say)
		elseif phase == "duel" then
			fights.duel(state, rest, say)
		else
			fights.blow(state, hero, rest, say)
		end
	end
	turns.go_on(state, say)
end

local function tally(state: State, seat: number): { { text: string, points: number } }
	local hero, lines, rest = state.heroes[seat], {}, heroes.gold(state.heroes[seat])
	local function add(text: string, points: number)
		if points > 0 then
			table.insert(lines, { text = text, points = points })
			rest -= points
		end
	end
	local sums = { treasures = 0, rooms = 0 } :: { [string]: number }
	for _, name in hero.loot do
		sums[cards.set_of[name]] += heroes.worth(hero, name)
	end
	add("The dragon's treasure", sums.treasures)
	add("Valuables", sums.rooms)
	add("Rewards for fights", hero.purse)
	add("Ring of Plenty", rest)
	if #lines == 0 then
		table.insert(lines, { text = if hero.status == "dead" then "Died in the maze" else "No loot", points = 0 })
	end
	return lines
end

return tabletop.rules({
	players = { 1, 4 },
	options = {
		{ name = "choose_heroes", label = "Choose your heroes", default = false },
		{ name = "duels", label = "Fights between players", default = false },
		{ name = "simultaneous", label = "Simultaneous moves", default = false },
		{ name = "rewards", label = "Rewards for fights", default = true },
		{ name = "better_odds", label = "Fences get easier", default = true },
		{ name = "safe_start", label = "No death on the first turn", default = true },
	},
	setup = require("./lib/setup"),
	moves = moves,
	apply = apply,
	result = turns.winners,
	tally = tally,
	view = secrets.view,
	guess = secrets.guess,
	value = require("./lib/prospects"),
	horizon = 0,
	check = require("./lib/audit"),
	cards = cards.drawn,

	turn = function(state: State): number
		return if #state.thrown > 0 then state.defender else state.seat
	end,
	score = function(state: State, seat: number): number
		return heroes.gold(state.heroes[seat])
	end,
	character = function(state: State, seat: number): string
		return state.heroes[seat].name
	end,
	is_dead = function(state: State, seat: number): boolean
		return state.heroes[seat].status == "dead"
	end,
	round = function(state: State): number
		return state.round
	end,
})
