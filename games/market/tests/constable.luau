--!strict
local rules = require("../rules")
local staging = require("../lib/staging")

local allows, play, walk = staging.allows, staging.play, staging.walk

-- What the first of three players, and the other two, gain as he crosses Salt Alley with these stalls in it.
local function gains(owners: { number }, options: any?): string
	local state = staging.start(3, options)
	staging.build(state, "Salt Alley", owners)
	play(state, "marker 1", walk("Tanners"))
	return `{rules.score(state, 1) - 10} {rules.score(state, 2) - 10} {rules.score(state, 3) - 10}`
end

return {
	["crossing is free with the majority of a lane's stalls"] = function()
		assert(gains({ 1 }) == "0 0 0" and gains({ 1, 2, 1 }) == "0 0 0")
	end,

	["crossing an empty lane costs 1"] = function()
		assert(gains({}) == "-1 0 0")
	end,

	["otherwise crossing costs 1 to the majority holder alone"] = function()
		assert(gains({ 2, 2, 3 }) == "-1 1 0" and gains({ 3, 1, 3 }) == "-1 0 1")
	end,

	["rivals who share the majority get 1 each, whatever their stalls are worth"] = function()
		assert(gains({ 2, 3 }) == "-2 1 1")
	end,

	["a player who shares the majority pays the others who do"] = function()
		assert(gains({ 1, 2 }) == "-1 1 0" and gains({ 1, 2, 3 }) == "-2 1 1")
	end,

	["higher tolls are 2, and a majority is still free"] = function()
		local high = { high_tolls = true }
		assert(gains({}, high) == "-2 0 0" and gains({ 2, 3 }, high) == "-4 2 2" and gains({ 1 }, high) == "0 0 0")
	end,

	["he walks before, between and after actions, and uses none"] = function()
		local state = staging.start(2)
		play(state, "marker 1", walk("Tanners"), walk("Potters"), walk("Jewellers"))
		assert(state.actions == 2)
		play(state, staging.stall("High Street", 1), walk("Scribes"))
		play(state, staging.stall("Candle Row", 1), walk("Abbey"), "end")
		-- Of the five lanes crossed, only High Street had a stall.
		assert(rules.score(state, 1) == 10 - 4)
	end,

	["he crosses one lane at a time"] = function()
		local state = staging.start(2)
		play(state, "marker 1")
		assert(#staging.moves_of(state, "walk") == 3)
		assert(allows(state, walk("Tanners")) and allows(state, walk("Abbey")) and allows(state, walk("Fishers")))
	end,

	["he returns to a district only after an action"] = function()
		local state = staging.start(2)
		play(state, "marker 1", walk("Tanners"))
		assert(not allows(state, walk("Guildhall")))
		play(state, staging.stall("Cheese Lane", 1))
		assert(allows(state, walk("Guildhall")))
	end,

	["he keeps out of a dead end while a stall is due"] = function()
		local state = staging.start(2)
		staging.build(state, "Salt Alley", { 2, 2, 2 })
		staging.build(state, "Cheese Lane", { 2, 2, 2 })
		staging.build(state, "Tanners' Way", { 2, 2, 2, 2 })
		play(state, "marker 1", walk("Abbey"), walk("Scribes"), walk("Jewellers"), walk("Potters"))
		-- Tanners is full, and its only other way out is to Guildhall, where he began.
		assert(not allows(state, walk("Tanners")) and allows(state, walk("Weavers")))
	end,

	["a toll is owed even with nothing to pay it"] = function()
		local state = staging.start(2)
		state.seats[1].tolls_paid = 10
		play(state, "marker 1", walk("Tanners"))
		assert(rules.score(state, 1) == -1)
	end,
}
