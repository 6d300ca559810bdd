--!strict
local deck = require("@kit/table/deck")
local map = require("../lib/rules/map")
local rules = require("../rules")
local stage = require("../lib/stage")
local tabletop = require("@kit/table")

local finds = deck.of("finds")

-- Hester goes one square north, into the cave's top area.
local function find(name: string): any
	local state = stage.game(stage.pose(3, 10, "north"))
	state.holds[map.places[stage.place(3, 9)].area] = name
	stage.roll(state, 1)
	rules.play(state, stage.go(3, 9))
	return state
end

local function at_furnace(keys: number): any
	local state = stage.game(stage.outside("The Furnace"))
	state.keys = keys
	stage.roll(state, 1)
	return state
end

return {
	["two play, and the explorer starts"] = function()
		local state = rules.start(2)
		assert(rules.players[1] == 2 and rules.players[2] == 2 and rules.turn(state) == 1)
		assert(rules.character(state, 1) == "Explorer" and rules.character(state, 2) == "Factory")
	end,

	["the areas hold 16 keys, and some hold upgrades or nothing"] = function()
		local keys, upgrades, empty = 0, 0, 0
		for _, name in rules.start(2).holds do
			local held = finds.named[name]
			keys += held.keys
			upgrades += if held.health > 0 then 1 else 0
			empty += if held.keys + held.health == 0 then 1 else 0
		end
		assert(keys == 16 and upgrades == 2 and empty == 3)
	end,

	["a dark area is hidden from both seats and from onlookers"] = function()
		local state = rules.start(2)
		for seat = 0, 2 do
			for _, name in rules.seen(state, seat).holds do
				assert(name == "?finds")
			end
		end
	end,

	["a view is the same however the finds lie"] = function()
		local state = rules.start(2)
		local other = tabletop.copy(state)
		table.sort(state.holds)
		table.sort(other.holds, function(first: string, second: string)
			return first > second
		end)
		local seen, other_seen = rules.seen(state, 2), rules.seen(other, 2)
		assert(table.concat(seen.decks.finds.pile) == table.concat(other_seen.decks.finds.pile))
		assert(table.concat(seen.holds) == table.concat(other_seen.holds))
	end,

	["reaching an area shows it, and no other"] = function()
		for area, name in rules.seen(find("A key"), 2).holds do
			assert(name == if map.areas[area] == stage.place(3, 9) then "A key" else "?finds")
		end
	end,

	["keys are collected once"] = function()
		local state = find("Two keys")
		rules.play(state, "end")
		stage.roll(state, 6)
		rules.play(state, stage.go(3, 10))
		rules.play(state, stage.go(3, 9))
		assert(state.keys == 2 and rules.score(state, 1) == 2)
	end,

	["a boiler plate adds 2 to health and to its most"] = function()
		local state = find("Boiler plate")
		assert(state.health == 10 + 2 and state.most_health == 10 + 2 and state.keys == 0)
	end,

	["an empty area gives nothing"] = function()
		local state = find("Nothing")
		assert(state.health == 10 and state.keys == 0)
	end,

	["outside, a roll of 1 and her rating of 2 go three marked spaces"] = function()
		local state = stage.game()
		stage.roll(state, 1)
		-- North from the gate: two spaces, the hub, and then the Furnace's doorstep.
		assert(stage.may(state, stage.go(12, 8)) and not stage.may(state, stage.go(12, 7)))
		rules.play(state, stage.go(12, 8))
		assert(state.hour == 2 and state.phase == "start")
	end,

	["inside, she moves square by square"] = function()
		local state = stage.game(stage.pose(6, 10, "west"))
		stage.roll(state, 1)
		assert(stage.may(state, stage.go(3, 10)) and not stage.may(state, stage.go(2, 10)))
	end,

	["she cannot pass through a rock"] = function()
		local state = stage.game(stage.pose(5, 12, "west"))
		stage.roll(state, 3)
		-- Round it is 4 squares and 3 turns.
		assert(not stage.may(state, stage.go(3, 12)))
	end,

	["a quarter turn costs 1"] = function()
		local state = stage.game(stage.pose(6, 10, "west"))
		stage.roll(state, 6)
		rules.play(state, "turn left")
		assert(state.points == 8 - 1 and state.pose == stage.pose(6, 10, "south"))
		rules.play(state, stage.go(5, 10))
		assert(state.points == 7 - 1 - 1)
	end,

	["a step may replace the roll only inside a zone, and goes one square"] = function()
		assert(not stage.may(stage.game(), "step"))
		local state = stage.game(stage.pose(6, 10, "west"))
		stage.stack(state, "All quiet")
		rules.play(state, "step")
		assert(stage.may(state, stage.go(5, 10)) and not stage.may(state, stage.go(4, 10)))
	end,

	["the Furnace's door needs 8 keys"] = function()
		assert(not stage.may(at_furnace(7), stage.go(12, 5)) and stage.may(at_furnace(8), stage.go(12, 5)))
	end,

	["the boss waits in the Furnace, and 8 keys alone do not win"] = function()
		local state = at_furnace(8)
		rules.play(state, stage.go(12, 5))
		assert(state.enemy == stage.piece("Furnace") and state.phase == "place" and rules.result(state) == nil)
	end,

	["the factory wins after the 36th hour"] = function()
		local state = stage.game()
		for _ = 1, 36 do
			assert(rules.result(state) == nil)
			stage.wait(state)
		end
		assert(rules.result(state)[1] == 2)
	end,

	["options set her health and the keys that she needs"] = function()
		local state = rules.start(2, { health = 14, keys = 6 })
		state.pose, state.keys = stage.outside("The Furnace"), 6
		stage.roll(state, 1)
		assert(state.health == 14 and stage.may(state, stage.go(12, 5)))
	end,
}
