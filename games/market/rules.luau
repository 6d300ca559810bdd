--!strict
-- Market's rules. Start with lib/state.luau, then lib/moves.luau and lib/effects.luau.
local effects = require("./lib/effects")
local invariants = require("./lib/invariants")
local moves = require("./lib/moves")
local outlook = require("./lib/outlook")
local scoring = require("./lib/scoring")
local states = require("./lib/state")
local tabletop = require("@kit/table")
local visitors = require("./lib/visitors")

type State = any -- As in lib/state.luau.

-- There is no `view`: everything lies open but the next visitor, and the bag has no order to peek at.
return tabletop.rules({
	players = { 2, 4 },
	options = {
		{ name = "until_full", label = "Play until every lane is full", default = false },
		{ name = "high_tolls", label = "Higher tolls", default = false },
	},
	cards = visitors.names,
	horizon = 3,

	setup = states.new,
	moves = moves.legal,
	score = scoring.score,
	tally = scoring.tally,
	value = outlook,
	check = invariants,

	turn = function(state: State): number
		return state.turn
	end,

	round = function(state: State): number
		return state.round
	end,

	apply = function(state: State, text: string, say: TableSay)
		local move = moves.meanings[text]
		effects[move.sort](state, move, say)
	end,

	result = function(state: State): { number }?
		if not state.is_over then
			return nil
		end
		local scores = {}
		for seat = 1, #state.seats do
			scores[seat] = scoring.score(state, seat)
		end
		return tabletop.highest(scores)
	end,
})
