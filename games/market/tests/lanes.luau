--!strict
local rules = require("../rules")
local staging = require("../lib/staging")

local play, stall = staging.play, staging.stall

-- The first player has Eel Alley's 3, the second its 1, and the first now fills it with the 2.
local function filled_between(one: string, other: string): any
	local state = staging.start(2)
	staging.build(state, "Eel Alley", { 1, 2 })
	staging.stand(state, "Fish Cross", one)
	staging.stand(state, "Corn Cross", other)
	play(state, "marker 3", stall("Eel Alley", 3))
	return state
end

local function pays(times: number, one: string, other: string): () -> ()
	return function()
		for _, state in { filled_between(one, other), filled_between(other, one) } do
			assert(rules.score(state, 1) == 10 + (3 + 2) * times and rules.score(state, 2) == 10 + 1 * times)
		end
	end
end

return {
	["a full lane between two commoners pays its values once"] = pays(1, "Baker", "Milkmaid"),
	["between a commoner and a noble it pays twice"] = pays(2, "Baker", "Baron"),
	["between two nobles it pays three times"] = pays(3, "Duchess", "Baron"),
	["between the ruler and a commoner it pays three times"] = pays(3, "Queen", "Milkmaid"),
	["between the ruler and a noble it pays four times"] = pays(4, "Queen", "Duchess"),
	["with a visitor at only one end it pays nothing"] = pays(0, "Baron", ""),

	["a lane with a free space pays nothing"] = function()
		local state = staging.start(2)
		staging.stand(state, "Fish Cross", "Baron")
		staging.stand(state, "Corn Cross", "Baron")
		play(state, "marker 1", stall("Eel Alley", 1), stall("Eel Alley", 2))
		assert(rules.score(state, 1) == 10)
	end,

	["a full lane pays when its second visitor comes, and only that once"] = function()
		local state = filled_between("Baron", "")
		state.decks.bag.pile = { "Baker", "Baker" }
		play(state, "draw", staging.seat("Corn Cross"))
		assert(rules.score(state, 1) == 10 + 5 * 2)
		play(state, "draw", staging.seat("Guild Square"), stall("Spice Row", 1))
		assert(rules.score(state, 1) == 10 + 5 * 2)
	end,

	["the ruler's coming scores the full lanes at her square"] = function()
		local state = filled_between("", "")
		state.visitors = table.create(11, "Baker")
		staging.stand(state, "Fish Cross", "")
		staging.stand(state, "Corn Cross", "")
		state.decks.bag.pile = { "Duchess" }
		play(state, "draw", staging.seat("Fish Cross"))
		assert(rules.score(state, 1) == 10 + 5 * 4 and rules.score(state, 2) == 10 + 1 * 4)
	end,

	["the tally explains the score"] = function()
		local state = filled_between("Baker", "Baron")
		play(state, staging.walk("Tanners"))
		local points = {}
		for position, part in rules.tally(state, 1) :: { any } do
			points[position] = part.points
		end
		assert(table.concat(points, " ") == "10 10 0 0 -1" and rules.score(state, 1) == 19)
	end,
}
