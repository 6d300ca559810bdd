--!strict
local rules = require("../rules")
local staging = require("../lib/staging")
local town = require("../lib/town")

local allows, leave, play = staging.allows, staging.leave, staging.play

-- Around Guildhall the first player has stalls worth 3 + 2 + 1, and the second 1 + 2.
local function built(): any
	local state = staging.start(2)
	staging.build(state, "Eel Alley", { 1, 2, 1 })
	staging.build(state, "Salt Alley", { 1, 2 })
	staging.build(state, "Goose Lane", { 1, 2 })
	return state
end

return {
	["the 2 or the 4, left in a district, scores one's own stalls around it at that multiple"] = function()
		for _, size in { 2, 4 } do
			local state = built()
			play(state, leave("Guildhall", size))
			assert(rules.score(state, 1) == 10 + 6 * size and rules.score(state, 2) == 10)
		end
	end,

	["the district need not be the constable's"] = function()
		local state = built()
		play(state, leave("Weavers", 4))
		assert(rules.score(state, 1) == 10 + 3 * 4)
	end,

	["the 3 cannot be left, nor a used marker"] = function()
		local state = built()
		state.seats[1].markers[3].is_used = true
		assert(allows(state, leave("Guildhall", 2)))
		assert(not allows(state, leave("Guildhall", 3)) and not allows(state, leave("Guildhall", 4)))
	end,

	["leaving a marker is instead of the turn's actions"] = function()
		local state = built()
		play(state, leave("Guildhall", 4))
		assert(#rules.moves(state) == 1 + #staging.moves_of(state, "walk") and allows(state, "end"))
	end,

	["a district takes one marker"] = function()
		local state = built()
		play(state, leave("Guildhall", 2), "end")
		assert(not allows(state, leave("Guildhall", 4)) and allows(state, leave("Weavers", 4)))
	end,

	["its replacement comes as used, gives its own number of actions, and cannot be left"] = function()
		local state = built()
		play(state, leave("Guildhall", 4), "end", leave("Weavers", 4), "end", leave("Fishers", 2), "end")
		staging.take_turn(state, 1)
		assert(table.concat(rules.moves(state), ", ") == "marker 2")
		staging.take_turn(state, 2)
		staging.take_turn(state, 2)
		-- The first player's 2 was the third marker left, and so became a neutral 2.
		assert(table.concat(rules.moves(state), ", ") == "marker 1, marker 2, marker 3")
		assert(staging.take_turn(state, 3) == 3)
	end,

	["the neutral pile runs from 3 down to 1"] = function()
		local state, taken = staging.start(4), {}
		for _, seat in state.seats :: { any } do
			seat.worth = table.create(#town.lanes, 1)
		end
		for district = 1, 8 do
			local seat, size = state.seats[state.turn], if district <= 4 then 2 else 4
			play(state, `leave {district} {size}`, "end")
			taken[district] = seat.markers[size - 1].size
		end
		assert(table.concat(taken, " ") == "3 3 2 2 1 1 1 1")
	end,
}
