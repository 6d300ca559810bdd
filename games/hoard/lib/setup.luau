--!strict
-- What a game in progress holds, and how it starts. The other files' `State` and `Hero` are these.
local cards = require("./cards")
local deck = require("@kit/table/deck")
local dungeon = require("./dungeon")
local fights = require("./fights")
local heroes = require("./heroes")
local maze = require("./maze")
local turns = require("./turns")

type Hero = {
	-- A row of cards/heroes.csv, or "" until one is chosen.
	name: string,
	status: "inside" | "out" | "dead",
	health: number,
	cell: number,
	-- The room that it last came from. The way back there is always open.
	from: number,
	-- Its ring, in one list or the other: face down until it first acts.
	secret: { string },
	shown: { string },
	is_ring_spent: boolean,
	has_sung: boolean,
	loot: { string },
	-- Gold won in fights.
	purse: number,
	gear: { string },
	trophies: { string },
	-- The door or fence card that holds it up, or "", and its failed tries at that.
	barrier: string,
	tries: number,
	-- With simultaneous moves, the action that it has planned, or "".
	order: string,
}

type Options = {
	duels: boolean,
	simultaneous: boolean,
	rewards: boolean,
	better_odds: boolean,
	safe_start: boolean,
	choose_heroes: boolean,
}

type State = {
	options: Options,
	phase: "choose" | "plan" | "act" | "meet" | "fight" | "duel" | "over",
	round: number,
	-- Whose turn it is, who began the round, and how many more actions this turn has.
	seat: number,
	leader: number,
	extra: number,
	heroes: { Hero },
	decks: { [string]: any },
	-- By cell: the tile that lies there (see maze.luau), and a bit for each side that is blocked.
	tiles: { number },
	walls: { number },
	-- The cell whose tile the last move turned up, or 0.
	fresh: number,
	-- The cell and the side that the last move searched in vain, if it did.
	searched: { number },
	-- The lair's column and row in the depths. Each is secret until its marker is turned.
	lair: { number },
	-- For columns and for rows: the cell whose exploring turned each marker, or 0.
	markers: { { number } },
	-- The monster in a fight and the health that it has left.
	monster: string,
	monster_health: number,
	-- In a duel, the seat that is attacked and the attacker's secret throw.
	defender: number,
	thrown: { string },
	rolls: { number }?,
}

local function new_hero(gate: number): Hero
	return {
		name = "",
		status = "inside",
		health = 0,
		cell = gate,
		from = gate,
		secret = {},
		shown = {},
		is_ring_spent = false,
		has_sung = false,
		loot = {},
		purse = 0,
		gear = {},
		trophies = {},
		barrier = "",
		tries = 0,
		order = "",
	}
end

return function(players: number, options: Options): State
	local columns, rows = dungeon.depths_size[1], dungeon.depths_size[2]
	local state: State = {
		options = options,
		phase = "choose",
		round = 1,
		seat = 1,
		leader = 1,
		extra = 0,
		heroes = {},
		decks = { throws = deck.new(fights.THROWS) },
		tiles = table.clone(maze.first_tiles),
		walls = table.clone(maze.first_walls),
		fresh = 0,
		searched = {},
		lair = { math.random(columns), math.random(rows) },
		markers = { table.create(columns, 0), table.create(rows, 0) },
		monster = "",
		monster_health = 0,
		defender = 0,
		thrown = {},
	}
	for _, set in cards.SETS do
		state.decks[set] = deck.new((cards :: any)[set])
	end
	assert(#state.decks.tiles.pile >= #state.tiles - #dungeon.gates - 1, "cards/tiles.csv has too few for the board")
	for seat = 1, players do
		state.heroes[seat] = new_hero(dungeon.gates[seat])
		if not options.choose_heroes then
			heroes.cast(state, state.heroes[seat], deck.draw(state.decks.heroes) :: string)
		end
	end
	if not options.choose_heroes then
		turns.start_round(state)
	end
	return state
end
