--!strict
local deck = require("@kit/table/deck")
local pieces = require("../lib/rules/pieces")
local rules = require("../rules")
local stage = require("../lib/stage")

local events = deck.of("events")

local function health_after(health: number, card: string): number
	local state = stage.game()
	state.health = health
	stage.roll(state, 1, card)
	return state.health
end

local function upgraded(card: string, rating: string): number
	local state, brute = stage.game(), stage.piece("Brute")
	stage.roll(state, 1, card)
	assert(rules.turn(state) == 2)
	rules.play(state, `upgrade {brute}`)
	assert(rules.turn(state) == 1)
	return pieces.rating(state, brute, rating) - (pieces.enemies[brute] :: any)[rating]
end

return {
	["the deck is 10 blanks, 4 heal 1, 1 heal 2, 5 boons and 10 banes"] = function()
		local pile, counts = rules.start(2).decks.events.pile, {} :: { [string]: number }
		for _, name in pile do
			local card = events.named[name]
			local sort: string = card.sort
			sort ..= if sort == "heal" then ` {card.amount}` else ""
			counts[sort] = (counts[sort] or 0) + 1
		end
		assert(#pile == 30 and counts.blank == 10 and counts["heal 1"] == 4 and counts["heal 2"] == 1)
		assert(counts.boon == 5 and counts.bane == 10)
	end,

	["a roll and a step each draw a card"] = function()
		for _, move in { "roll", "step" } do
			local state = stage.game(stage.pose(6, 10, "west"))
			stage.stack(state, "Scalding steam")
			rules.play(state, move)
			assert(#state.decks.events.pile == 0 and state.health == 10 - 1)
		end
	end,

	["a spent deck is reshuffled"] = function()
		local state = stage.game()
		stage.wait(state)
		assert(#state.decks.events.discards == 30)
		local drawn = 0
		for _, line in rules.play(state, "roll") do
			drawn += if line.event then 1 else 0
		end
		assert(#state.decks.events.pile == 30 - drawn and #state.decks.events.discards == drawn)
	end,

	["a blank does nothing, and healing stops at her most"] = function()
		assert(health_after(5, "All quiet") == 5)
		assert(health_after(5, "Oil can") == 6 and health_after(5, "Flask of tea") == 7)
		assert(health_after(9, "Flask of tea") == 10)
	end,

	["steam does 1 damage and a girder 2"] = function()
		assert(health_after(5, "Scalding steam") == 4 and health_after(5, "Falling girder") == 3)
	end,

	["a card that takes her last health loses the game"] = function()
		local state = stage.game()
		state.health = 1
		stage.roll(state, 1, "Falling girder")
		assert(state.health == 0 and rules.result(state)[1] == 2)
	end,

	["a second wind adds a roll, which draws another card"] = function()
		local state = stage.game()
		stage.stack(state, "Second wind")
		state.rolls = { 3, 5 }
		local lines = rules.play(state, "roll")
		assert(lines[2].event == "Second wind" and lines[3].count == 3 + 2 + 5 and events.named[lines[4].event])
	end,

	["a spanner takes 2 from the enemy's move"] = function()
		local state = stage.game(stage.pose(6, 13, "west"), "Riveter", stage.pose(1, 10, "east"))
		stage.roll(state, 1, "Spanner in the works")
		rules.play(state, "end")
		rules.play(state, "walk")
		assert(state.enemy_pose == stage.pose(1 + 4 - 2, 10, "east"))
	end,

	["a hot rivet adds 2 to her next attack alone"] = function()
		local state = stage.game(stage.pose(5, 10, "west"), "Brute", stage.pose(3, 10, "east"))
		stage.roll(state, 1, "Hot rivet")
		rules.play(state, "attack front")
		assert(state.wounds == 2 + 2 and state.charge == 0)
	end,

	["the factory chooses the piece that a bane strengthens"] = function()
		assert(upgraded("Armour plate", "health") == 2)
		assert(upgraded("Overdrive", "move") == 1 and upgraded("Whetstone", "damage") == 1)
	end,

	["a piece takes only one such card"] = function()
		local state = stage.game()
		state.upgrades[1] = "Overdrive"
		stage.roll(state, 1, "Whetstone")
		assert(not stage.may(state, "upgrade 1") and stage.may(state, "upgrade 2"))
	end,

	["a slipped chain takes 3 movement, but leaves 1"] = function()
		for pips, left in { 1, 1, 2, 3, 4, 5 } do
			local state = stage.game()
			stage.roll(state, pips, "Slipped chain")
			assert(state.points == left)
		end
	end,

	["outside, the crane drags her up to two spaces"] = function()
		local state = stage.game()
		stage.roll(state, 1, "Magnet crane")
		assert(rules.turn(state) == 2 and not stage.may(state, `drag {stage.place(12, 8)}`))
		rules.play(state, `drag {stage.place(12, 10)}`)
		assert(state.pose == stage.pose(12, 10, "east") and state.points == 3 and rules.turn(state) == 1)
	end,

	["inside, the crane turns her"] = function()
		local state = stage.game(stage.pose(6, 10, "west"))
		stage.roll(state, 1, "Magnet crane")
		rules.play(state, "spin 4")
		assert(state.pose == stage.pose(6, 10, "north"))
	end,
}
