--!strict
-- A table game's rules, with what the screens, the bots and the tests need added. docs/tables.md lists the keys.
local plain = require("@kit/table/plain")
local secrets = require("@kit/table/secrets")

export type Rules = { [string]: any }

local NEEDED = { "players", "setup", "turn", "moves", "apply", "result", "score" }
local OPTIONAL =
	{ "options", "view", "guess", "value", "horizon", "tally", "check", "character", "is_dead", "round", "cards", "longest" }

local tabletop = { copy = plain.copy }

function tabletop.roll(state: any, sides: number): number
	local fixed: { number }? = state.rolls
	return fixed and table.remove(fixed, 1) or math.random(sides)
end

function tabletop.next_seat(seat: number, players: number, skips: ((seat: number) -> boolean)?): number?
	for step = 1, players do
		local following = (seat + step - 1) % players + 1
		if not (skips and skips(following)) then
			return following
		end
	end
	return nil
end

function tabletop.highest(scores: { number }): { number }
	local seats, best = {}, math.max(-math.huge, unpack(scores))
	for seat, score in scores do
		if score == best then
			table.insert(seats, seat)
		end
	end
	return seats
end

local function do_nothing() end

local function with_defaults(declared: { any }, given: any): { [string]: any }
	local options = {}
	for _, option in declared do
		local wanted: any = given and given[option.name]
		local choices: { any } = option.choices or { false, true }
		options[option.name] = if table.find(choices, wanted) then wanted else option.default
	end
	return options
end

local function checked(given: Rules): Rules
	local rules = table.clone(given)
	for name in given do
		if not table.find(NEEDED, name) and not table.find(OPTIONAL, name) then
			error(`rules have no "{name}"; they take {table.concat(NEEDED, ", ")}, {table.concat(OPTIONAL, ", ")}`, 3)
		end
	end
	for _, name in NEEDED do
		assert(given[name], `the rules need "{name}"`)
	end
	rules.options = plain.copy(given.options or {})
	for _, option in rules.options do
		assert(type(option.name) == "string", "each option needs a name")
		option.label = option.label or option.name
		local choices: { any } = option.choices or { false }
		option.default = option.default or choices[1]
	end
	rules.value, rules.cards = given.value or given.score, given.cards or {}
	rules.tally = given.tally or function(state: any, seat: number): { any }
		return { { text = words("Score"), points = given.score(state, seat) } }
	end
	rules.horizon, rules.longest = given.horizon or 6, given.longest or 5000
	return rules
end

function tabletop.rules(given: Rules): Rules
	local rules: any = checked(given)
	local moves, apply, result = rules.moves, rules.apply, rules.result
	local hide: any, guess: any = rules.view or do_nothing, rules.guess or do_nothing

	function rules.start(players: number, options: { [string]: any }?): any
		return rules.setup(players, with_defaults(rules.options, options))
	end

	-- Gives the lines that it said: each its values, with its `text`.
	function rules.play(state: any, move: string): { any }
		if result(state) or not table.find(moves(state), move) then
			error(`"{move}" is not a legal move`, 2)
		end
		local lines = {}
		apply(state, move, function(text: string, values: any)
			local line = plain.copy(values or {})
			line.text = text
			table.insert(lines, line)
		end)
		return lines
	end

	function rules.seen(state: any, seat: number): any
		local view = plain.copy(state)
		hide(view, seat)
		return view
	end

	-- The rest is for the kit's bots. What one knows is a view, with where its hidden cards lie.
	function rules.knowledge(view: any, seat: number): any
		return { view = view, seat = seat, hidden = secrets.find(view) }
	end

	function rules.imagine(known: any): any
		local state = plain.copy(known.view)
		secrets.deal(state, known.hidden)
		guess(state, known.seat)
		return state
	end

	function rules.try(state: any, move: string)
		apply(state, move, do_nothing)
	end

	function rules.check_scores(state: any, viewer: number, players: number)
		local scored = if result(state) then state else rules.seen(state, viewer)
		for seat = 1, players do
			local score, sum = rules.score(scored, seat), 0
			for _, part in rules.tally(scored, seat) do
				sum += part.points or part[2]
			end
			assert(math.abs(sum - score) < 1e-6, `seat {seat} has a score of {score}, and a tally that adds up to {sum}`)
		end
	end

	function rules.check_lines(state: any, move: string)
		apply(plain.copy(state), move, function(text: string, values: any)
			assert(type(text) == "string", "`say` needs a text")
			for name in string.gmatch(text, "{([%w_]+)}") do
				if not values or values[name] == nil then
					error(`the line "{text}" is given no value for "{name}"`, 2)
				end
			end
		end)
	end

	-- Gives the names of the cards that it used.
	function rules.record(state: any, move: string): { string }
		local cards = {}
		apply(state, move, function(_: string, values: any)
			if values and values.card then
				table.insert(cards, tostring(values.card))
			end
		end)
		return cards
	end

	-- Makes up to so many random moves, and gives how many.
	function rules.wander(state: any, most: number): number
		for made = 0, most - 1 do
			if result(state) then
				return made
			end
			local legal = moves(state)
			assert(#legal > 0, "there is no legal move, though the game is not over")
			apply(state, legal[math.random(#legal)], do_nothing)
		end
		return most
	end

	return rules
end

return tabletop
