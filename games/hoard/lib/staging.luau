--!strict
-- For the tests: games whose heroes, cards and dice are fixed.
local cards = require("./cards")
local dungeon = require("./dungeon")
local maze = require("./maze")
local rules = require("../rules")

local staging = { MIDDLE = dungeon.cell_at(5, 5) }

-- These heroes, with no rings, on round 2. The first stands in a crossing at the middle, and the lair is at I9.
function staging.game(names: { string }, options: any?): any
	local state = rules.start(#names, options)
	for seat, name in names do
		local hero = state.heroes[seat]
		hero.name, hero.health, hero.secret = name, cards.named[name].health, {}
	end
	state.round, state.lair = 2, { 9, 9 }
	staging.put(state, 1, staging.MIDDLE)
	return state
end

-- Stands a hero in a crossing, as if it had come from one to the south.
function staging.put(state: any, seat: number, cell: number)
	local hero = state.heroes[seat]
	hero.cell, hero.from = cell, dungeon.beside[cell][3]
	maze.lay(state, hero.cell, "Crossing", 1)
	maze.lay(state, hero.from, "Crossing", 1)
end

-- Leaves only copies of one card in its pile.
function staging.stack(state: any, name: string)
	state.decks[cards.set_of[name]].pile = table.create(8, name)
end

-- The hero goes north into a red crossing, which turns up this room card.
function staging.enter(state: any, name: string, rolls: { number }?): any
	staging.stack(state, "Red crossing")
	staging.stack(state, name)
	state.rolls = rolls
	local hero = state.heroes[state.seat]
	rules.play(state, "go north")
	return hero
end

function staging.meet(state: any, monster: string, choice: string): any
	local hero = staging.enter(state, "Monster")
	staging.stack(state, monster)
	rules.play(state, choice)
	return hero
end

function staging.roll(state: any, move: string, rolls: { number }): { any }
	state.rolls = rolls
	return rules.play(state, move)
end

-- Hides the lair north of the middle, with only crowns in it, and only this dragon card.
function staging.lair_ahead(state: any, dragon: string)
	state.lair = { 5, 4 }
	staging.stack(state, "Crown")
	staging.stack(state, dragon)
end

function staging.may(state: any, move: string): boolean
	return table.find(rules.moves(state), move) ~= nil
end

return staging
