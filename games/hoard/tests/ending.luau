--!strict
local dungeon = require("../lib/dungeon")
local rules = require("../rules")
local staging = require("../lib/staging")

local game, enter, may, roll = staging.game, staging.enter, staging.may, staging.roll

return {
	["one to four play, each from its own gate"] = function()
		assert(rules.players[1] == 1 and rules.players[2] == 4)
		for seat, cell in { 1, 121, 11, 111 } do
			assert(rules.start(4).heroes[seat].cell == cell)
		end
	end,

	["whoever leaves alive with the most loot wins"] = function()
		local state = game({ "Knight", "Monk", "Thief" })
		state.heroes[1].loot, state.heroes[2].loot = { "Crown", "Crown" }, { "Pearls" }
		state.heroes[3].loot = { "Silver cup", "Silver cup" }
		for _, move in { "rest", "leave", "leave" } do
			rules.play(state, move)
		end
		assert(rules.result(state) == nil)
		enter(state, "Chasm", { 12 })
		assert(#rules.result(state) == 1 and rules.result(state)[1] == 3)
		assert(rules.score(state, 1) == 0 and rules.score(state, 3) == 60)
	end,

	["all may die"] = function()
		local state = game({ "Knight" })
		enter(state, "Chasm", { 12 })
		assert(#rules.result(state) == 0)
	end,

	["before dusk nobody leaves empty-handed"] = function()
		local state = rules.start(1)
		assert(not may(state, "leave"))
		state.round = dungeon.DUSK
		assert(may(state, "leave"))
	end,

	["from dusk a moon shuts the gates on those inside"] = function()
		local state = game({ "Knight" })
		state.round = dungeon.DUSK - 1
		roll(state, "rest", { 6 })
		roll(state, "rest", { 4 })
		assert(rules.result(state) == nil)
		roll(state, "rest", { 5 })
		assert(rules.is_dead(state, 1))
	end,

	["night shuts the gates whatever the die"] = function()
		local state = game({ "Knight" })
		state.round = dungeon.NIGHT
		roll(state, "rest", { 1 })
		assert(#rules.result(state) == 0)
	end,

	["by default nobody dies on the first turn"] = function()
		local safe, harsh = game({ "Knight" }), game({ "Knight" }, { safe_start = false })
		safe.round, harsh.round = 1, 1
		assert(enter(safe, "Chasm", { 12 }).health == 13 and enter(harsh, "Chasm", { 12 }).status == "dead")
		assert(enter(safe, "Chasm", { 12 }).status == "dead")
	end,

	["simultaneous moves wait until all have planned"] = function()
		local state = game({ "Knight", "Monk" }, { simultaneous = true })
		staging.stack(state, "Crossing")
		rules.play(state, "plan go north")
		assert(state.heroes[1].cell == staging.MIDDLE)
		rules.play(state, "plan go west")
		assert(state.heroes[1].cell == dungeon.cell_at(5, 4) and state.heroes[2].cell == dungeon.cell_at(9, 10))
		assert(state.round == 3 and may(state, "plan rest"))
	end,

	["a plan that an earlier one makes impossible is lost"] = function()
		local state = game({ "Knight", "Monk" }, { simultaneous = true })
		staging.put(state, 2, dungeon.cell_at(6, 4))
		staging.stack(state, "Hall")
		rules.play(state, "plan go north")
		-- A 2 puts the second seat first, and its hall runs from east to west.
		roll(state, "plan go west", { 2 })
		assert(state.heroes[2].cell == dungeon.cell_at(5, 4) and state.heroes[1].cell == staging.MIDDLE)
	end,
}
