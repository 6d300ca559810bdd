--!strict
local rules = require("../rules")
local staging = require("../lib/staging")
local town = require("../lib/town")

return {
	["when someone runs out of stalls the round is finished"] = function()
		local state = staging.start(4)
		state.seats[2].stalls = 1
		for seat, built in { 2, 1, 2, 2 } do
			assert(rules.result(state) == nil and rules.turn(state) == seat)
			assert(staging.take_turn(state, 1) == built)
		end
		assert(rules.result(state) ~= nil)
	end,

	["if that is the last seat, nobody has another turn"] = function()
		local state = staging.start(2)
		state.seats[2].stalls = 2
		staging.take_turn(state, 1)
		staging.take_turn(state, 1)
		assert(rules.result(state) ~= nil)
	end,

	["with no stalls left, spare actions may still place visitors"] = function()
		local state = staging.start(2)
		state.seats[1].stalls = 1
		staging.play(state, "marker 1", staging.stall("Eel Alley", 1))
		assert(staging.allows(state, "draw") and staging.allows(state, "end"))
		assert(#staging.moves_of(state, "stall") == 0)
	end,

	["the most points win, and a tie is shared"] = function()
		local state = staging.start(3)
		state.is_over, state.seats[2].from_lanes = true, 5
		assert(table.concat(rules.result(state), " ") == "2")
		state.seats[3].from_districts = 5
		assert(table.concat(rules.result(state), " ") == "2 3")
	end,

	["with the option, play goes on until every lane is full"] = function()
		-- Two players place 2 × 9 stalls in three rounds, so 72 spaces take 12 rounds and 36 stalls each, not 30.
		local state, built = staging.start(2, { until_full = true }), 0
		for round = 0, 11 do
			for _ = 1, 2 do
				assert(rules.result(state) == nil)
				built += staging.take_turn(state, round % 3 + 1)
			end
		end
		assert(built == 72 and #town.spaces == 72 and not table.find(state.owners, 0) and rules.result(state) ~= nil)
	end,
}
