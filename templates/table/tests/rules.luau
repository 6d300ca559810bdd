--!strict
local rules = require("../rules")

local HARBOUR, CRAB_KEY, NORTH_REEF = 1, 2, 6

return {
	["a dive brings up half the roll, rounded up"] = function()
		local state = rules.start(2)
		state.rolls = { 5 }
		rules.play(state, `sail {CRAB_KEY}`)
		assert(rules.score(state, 1) == 3 and state.left[CRAB_KEY] == 1)
	end,

	["a tailwind reaches an island two routes away"] = function()
		local state = rules.start(2)
		state.hands[1] = { "Tailwind" }
		assert(not table.find(rules.moves(state), `sail {NORTH_REEF}`))
		rules.play(state, "play Tailwind")
		assert(table.find(rules.moves(state), `sail {NORTH_REEF}`))
	end,

	["an island with no pearls gives a card"] = function()
		local state = rules.start(2)
		state.boats[1] = CRAB_KEY
		rules.play(state, `sail {HARBOUR}`)
		assert(#state.hands[1] == 3)
	end,

	["a rival's hand is hidden"] = function()
		local view = rules.seen(rules.start(2), 1)
		assert(view.hands[2][1] == "?tricks" and view.hands[1][1] ~= "?tricks")
	end,
}
