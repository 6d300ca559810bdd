--!strict
local dungeon = require("../lib/dungeon")
local maze = require("../lib/maze")
local rules = require("../rules")
local staging = require("../lib/staging")

local MIDDLE, NORTH = staging.MIDDLE, dungeon.cell_at(5, 4)
local game, enter, may, roll = staging.game, staging.enter, staging.may, staging.roll

local function explore(state: any, tile: string, way: string)
	staging.stack(state, tile)
	rules.play(state, `go {way}`)
end

return {
	["a tile is laid with its entry mark toward the explorer"] = function()
		-- Who heads east has north on the left, and who heads west has south.
		local east, west = game({ "Knight" }), game({ "Knight" })
		explore(east, "Left turn", "east")
		assert(may(east, "go west") and may(east, "go north"))
		assert(not may(east, "go east") and not may(east, "go south"))
		explore(west, "Left turn", "west")
		assert(may(west, "go east") and may(west, "go south"))
		assert(not may(west, "go west") and not may(west, "go north"))
	end,

	["a wall on the other tile blocks the way too"] = function()
		local state = game({ "Knight" })
		maze.lay(state, NORTH, "Hall", 2)
		assert(not may(state, "go north") and may(state, "search north"))
	end,

	["a plain mark turns up no room card"] = function()
		local state = game({ "Knight" })
		local before = #state.decks.rooms.pile
		explore(state, "Crossing", "north")
		assert(#state.decks.rooms.pile == before)
	end,

	["a red mark turns up a room card only once"] = function()
		local state = game({ "Knight" })
		enter(state, "Pearls")
		rules.play(state, "go south")
		rules.play(state, "go north")
		assert(rules.score(state, 1) == 50 and #state.decks.tiles.pile == 7)
	end,

	["a search of wits or less opens a wall"] = function()
		local state = game({ "Knight" })
		explore(state, "Hall", "north")
		roll(state, "search east", { 5 })
		assert(not may(state, "go east"))
		roll(state, "search east", { 4 })
		assert(may(state, "go east") and state.round == 5)
	end,

	["a trap wounds only on a d12 over the stat"] = function()
		assert(enter(game({ "Knight" }), "Pit", { 4 }).health == 13)
		assert(enter(game({ "Knight" }), "Pit", { 5 }).health == 13 - 3)
	end,

	["equipment adds to a stat"] = function()
		local state = game({ "Knight" })
		enter(state, "Boots")
		assert(enter(state, "Pit", { 4 + 1 }).health == 13)
	end,

	["a potion heals 5 once, and does not take the turn"] = function()
		local state = game({ "Knight" })
		local hero = enter(state, "Potion")
		hero.health = 2
		rules.play(state, "drink")
		assert(hero.health == 7 and state.round == 3 and not may(state, "drink"))
	end,

	["a corridor gives another move at once"] = function()
		local state = game({ "Knight", "Monk" })
		enter(state, "Corridor")
		assert(rules.turn(state) == 1)
		rules.play(state, "rest")
		assert(rules.turn(state) == 2)
	end,

	["a hidden passage leads once through a wall"] = function()
		local state = game({ "Knight" })
		local hero = enter(state, "Hidden passage")
		explore(state, "Hall", "north")
		rules.play(state, "slip east")
		assert(hero.cell == dungeon.cell_at(6, 3) and may(state, "go west") and not may(state, "slip north"))
	end,

	["a door bars all but the way back until the sun die shows no moon"] = function()
		local state = game({ "Knight" })
		enter(state, "Door")
		roll(state, "open", { 5 })
		assert(may(state, "go south") and not may(state, "go north") and state.round == 4)
		roll(state, "open", { 4 })
		assert(may(state, "go north") and state.round == 4)
	end,

	["a low fence needs 7 or less"] = function()
		local state = game({ "Knight" }, { better_odds = false })
		enter(state, "Low fence")
		roll(state, "climb", { 8 })
		assert(not may(state, "go south"))
		roll(state, "climb", { 7 })
		assert(may(state, "go south"))
	end,

	["a hard fence needs 3 or less twice running"] = function()
		local state = game({ "Knight" }, { better_odds = false })
		enter(state, "Hard fence")
		for _, rolls in { { 3, 4 }, { 4, 1 }, { 1, 4 } } do
			roll(state, "climb", rolls)
			assert(may(state, "climb") and not may(state, "go north"))
		end
		roll(state, "climb", { 3, 3 })
		assert(may(state, "go north"))
	end,

	["by default each failed try at a fence allows 2 more"] = function()
		local state = game({ "Knight" })
		enter(state, "Hard fence")
		roll(state, "climb", { 4 })
		roll(state, "climb", { 5, 6 })
		assert(may(state, "climb"))
		roll(state, "climb", { 7, 7 })
		assert(may(state, "go north"))
	end,

	["a rope is spent on one fence"] = function()
		local state = game({ "Knight" })
		enter(state, "Rope")
		assert(enter(state, "Hard fence").barrier == "")
		assert(enter(state, "Hard fence").barrier == "Hard fence")
	end,

	["the dragon's room lies anywhere in the inner 9 by 9, and nowhere else"] = function()
		local found, count = {}, 0
		for _ = 1, 1200 do
			local lair = rules.start(1).lair
			local cell = dungeon.deep_cell(lair[1], lair[2])
			assert(math.abs(dungeon.x[cell] - 5) <= 4 and math.abs(dungeon.y[cell] - 5) <= 4)
			count += if found[cell] then 0 else 1
			found[cell] = true
		end
		assert(count == 81 and dungeon.WIDTH == 11 and dungeon.HEIGHT == 11)
	end,

	["only the room where both markers show the dragon is the lair"] = function()
		local state = game({ "Knight" })
		staging.lair_ahead(state, "Asleep")
		state.lair = { 5, 3 }
		explore(state, "Crossing", "north")
		assert(state.tiles[NORTH] ~= maze.LAIR and state.tiles[MIDDLE] ~= maze.LAIR)
		rules.play(state, "go north")
		assert(state.tiles[dungeon.cell_at(5, 3)] == maze.LAIR)
	end,
}
