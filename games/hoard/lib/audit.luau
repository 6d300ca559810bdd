--!strict
-- What must always hold: no card or tile is lost, walls have two sides, and heroes are in order.
local cards = require("./cards")
local dungeon = require("./dungeon")
local lair = require("./lair")
local maze = require("./maze")

type State = any

local function count_cards(state: State)
	local seen: { [string]: number } = {}
	local function add(names: { string })
		for _, name in names do
			seen[name] = (seen[name] or 0) + 1
		end
	end
	for _, deck in state.decks do
		add(deck.pile)
		add(deck.discards)
	end
	for _, hero in state.heroes do
		for _, names in { hero.secret, hero.shown, hero.loot, hero.gear, hero.trophies, { hero.name, hero.barrier } } do
			add(names)
		end
	end
	add({ state.monster })
	for _, tile in state.tiles do
		if tile > maze.LAIR then
			local name = cards.tiles.rows[tile // 4].name
			seen[name] = (seen[name] or 0) + 1
		end
	end
	for name, card in cards.named do
		if seen[name] ~= (card.count or 1) then
			error(`there are {seen[name] or 0} of {name}, not {card.count or 1}`)
		end
	end
	assert(#state.decks.throws.pile + #state.thrown == 3, "a throw is lost")
end

return function(state: State)
	count_cards(state)
	local is_lair_empty = true
	for _, hero in state.heroes do
		if hero.name ~= "" then
			assert((hero.health > 0) == (hero.status ~= "dead"), "only the dead have no health")
			assert(hero.health <= cards.named[hero.name].most_health, "a hero has more than its most health")
			assert(#hero.secret + #hero.shown == (if cards.named[hero.name].ring then 1 else 0), "a ring is astray")
		end
		assert(state.tiles[hero.cell] ~= maze.UNEXPLORED, "a hero is in an unexplored room")
		assert(hero.status ~= "out" or dungeon.is_gate[hero.cell], "a hero left by no gate")
		for side, other in dungeon.beside[hero.cell] do
			local is_open = maze.is_open(state, hero.cell, side)
			assert(is_open == (other > 0 and maze.is_open(state, other, dungeon.OPPOSITE[side])), "a wall has one side")
			assert(is_open or other ~= hero.from, "the way back is walled up")
		end
		is_lair_empty = is_lair_empty and not lair.holds(state, hero)
	end
	assert(not is_lair_empty or #state.decks.dragon.discards == 0, "dragon cards stay out of an empty lair")
	assert(state.round <= dungeon.NIGHT, "the game goes on after nightfall")
end
