--!strict
local rules = require("../rules")
local staging = require("../lib/staging")
local visitors = require("../lib/visitors")

local allows, play, stall = staging.allows, staging.play, staging.stall

return {
	["a turn starts by turning over a marker"] = function()
		assert(table.concat(rules.moves(staging.start(2)), ", ") == "marker 1, marker 2, marker 3")
	end,

	["the markers give 2, 3 and 4 actions"] = function()
		for slot, actions in { 2, 3, 4 } do
			local state = staging.start(2)
			assert(staging.take_turn(state, slot) == actions and state.seats[1].stalls == 30 - actions)
		end
	end,

	["a used marker comes back only once all three are used"] = function()
		local state = staging.start(2)
		for slot, usable in { 2, 1, 3 } do
			staging.take_turn(state, slot)
			staging.take_turn(state, slot)
			assert(#staging.moves_of(state, "marker") == usable and allows(state, "marker 1") == (slot == 3))
		end
	end,

	["an action cannot be passed up, and none is left after the last"] = function()
		local state = staging.start(2)
		play(state, "marker 1", stall("Salt Alley", 1))
		assert(not allows(state, "end"))
		play(state, stall("Salt Alley", 2))
		assert(allows(state, "end") and not allows(state, "draw") and #staging.moves_of(state, "stall") == 0)
	end,

	["stalls go only on the lanes around the constable's district"] = function()
		local state = staging.start(2)
		play(state, "marker 3")
		for _, lane in { "Salt Alley", "Spice Row", "Eel Alley" } do
			assert(allows(state, stall(lane, 1)) and allows(state, stall(lane, 3)))
		end
		assert(#staging.moves_of(state, "stall") == 3 * 2)
		play(state, staging.walk("Tanners"))
		assert(allows(state, stall("Cheese Lane", 1)) and not allows(state, stall("Eel Alley", 1)))
	end,

	["a lane fills from its ends, one stall to a space"] = function()
		local state = staging.start(2)
		play(state, "marker 3")
		assert(not allows(state, stall("Eel Alley", 2)))
		play(state, stall("Eel Alley", 3))
		assert(allows(state, stall("Eel Alley", 2)) and not allows(state, stall("Eel Alley", 3)))
	end,

	["placing a visitor takes one action, and any free square"] = function()
		local state = staging.start(2)
		play(state, "marker 2", "draw")
		assert(#rules.moves(state) == 11)
		play(state, staging.seat("North Gate"))
		assert(state.actions == 3 - 1 and #state.decks.bag.pile == 10 - 1)
		play(state, "draw")
		assert(#rules.moves(state) == 10 and not allows(state, staging.seat("North Gate")))
	end,

	["five commoners and five nobles come, and the last free square gets the ruler"] = function()
		local state = staging.start(2)
		state.has_begun, state.actions = true, 11
		local ranks: { [string]: number } = { commoner = 0, noble = 0 }
		for square = 1, 10 do
			assert(state.visitors[11] == "")
			play(state, "draw", `seat {square}`)
			ranks[visitors.rank[state.visitors[square]]] += 1
		end
		assert(ranks.commoner == 5 and ranks.noble == 5 and visitors.rank[state.visitors[11]] == "ruler")
		assert(state.actions == 1 and not allows(state, "draw"))
	end,
}
