--!strict
local dungeon = require("../lib/dungeon")
local rules = require("../rules")
local staging = require("../lib/staging")

local game, may, roll = staging.game, staging.may, staging.roll
local EAST_OF_LAIR = dungeon.cell_at(6, 4)

-- Two heroes have each taken a crown, and a third is outside with pearls.
local function two_inside(): any
	local state = game({ "Knight", "Monk", "Thief" })
	staging.lair_ahead(state, "Asleep")
	staging.put(state, 2, EAST_OF_LAIR)
	state.heroes[3].loot = { "Pearls" }
	for _, move in { "go north", "go west", "rest" } do
		rules.play(state, move)
	end
	return state
end

return {
	["each turn in the lair draws a treasure and a dragon card"] = function()
		local state = game({ "Knight" })
		staging.lair_ahead(state, "Asleep")
		rules.play(state, "go north")
		assert(not may(state, "rest"))
		rules.play(state, "loot")
		assert(rules.score(state, 1) == 2 * 400 and #state.decks.dragon.pile == 8 - 2)
	end,

	["one dragon card of eight wakes it"] = function()
		local pile, waking = rules.start(1).decks.dragon.pile, 0
		for _, name in pile do
			waking += if name == "Awake" then 1 else 0
		end
		assert(#pile == 8 and waking == 1)
	end,

	["drawn dragon cards stay out until the lair is empty"] = function()
		local state = two_inside()
		rules.play(state, "go south")
		assert(#state.decks.dragon.pile == 8 - 2)
		rules.play(state, "go east")
		assert(#state.decks.dragon.pile == 8)
	end,

	["waking catches everyone inside, who drop their loot to flee"] = function()
		local state = two_inside()
		staging.stack(state, "Awake")
		roll(state, "loot", { 5, 2 })
		local knight, monk, thief = state.heroes[1], state.heroes[2], state.heroes[3]
		assert(knight.health == 13 - 5 and knight.cell == staging.MIDDLE and rules.score(state, 1) == 0)
		assert(monk.health == 12 - 2 and monk.cell == EAST_OF_LAIR and rules.score(state, 2) == 0)
		assert(thief.health == 10 and rules.score(state, 3) == 50)
		assert(#state.decks.treasures.pile == 8 and #state.decks.dragon.discards == 0)
	end,

	["the dragon's fire can kill"] = function()
		local state = game({ "Thief" })
		staging.lair_ahead(state, "Awake")
		roll(state, "go north", { 10 })
		assert(rules.is_dead(state, 1))
	end,
}
