--!strict
-- Explorer against factory. The rules themselves are in lib/rules/.
local apply = require("./lib/rules/apply")
local check = require("./lib/rules/check")
local constants = require("./lib/rules/constants")
local deck = require("@kit/table/deck")
local events = require("./lib/rules/events")
local moves = require("./lib/rules/moves")
local pieces = require("./lib/rules/pieces")
local setup = require("./lib/rules/setup")
local tabletop = require("@kit/table")
local value = require("./lib/rules/value")

local VICTORY = 20
local HEALTH: number = pieces.explorer.health
local HEALTHS = { HEALTH - 2, HEALTH, HEALTH + 2, HEALTH + 4 }

local finds = deck.of("finds")

local card_names = {}
for _, cards in { events.cards.rows, finds.rows, pieces.enemies :: any } do
	for _, card in cards do
		table.insert(card_names, card.name)
	end
end

-- Neither side knows what a dark area holds.
local function view(state: any)
	local dark = {}
	for area, name in state.holds do
		if not state.reached[area] then
			table.insert(dark, name)
		end
	end
	deck.hide(state, "finds", dark)
	for area, is_reached in state.reached do
		if not is_reached then
			state.holds[area] = table.remove(dark) :: string
		end
	end
end

local function tally(state: any, seat: number): { any }
	local victory = if state.winner == seat then VICTORY else 0
	if seat == constants.FACTORY then
		return {
			{ text = "Health she lacks", points = state.most_health - state.health },
			{ text = "Stopping her", points = victory },
		}
	end
	local wrecks = 0
	for _, is_wrecked in state.wrecked do
		wrecks += if is_wrecked then 1 else 0
	end
	return {
		{ text = "Keys", points = state.keys },
		{ text = "Enemies wrecked", points = wrecks },
		{ text = "Beating the Furnace", points = victory },
	}
end

return tabletop.rules({
	players = { 2, 2 },
	options = {
		{ name = "health", label = "Explorer's health", default = HEALTH, choices = HEALTHS },
		{ name = "keys", label = "Keys needed", default = 8, choices = { 6, 8, 10 } },
	},
	cards = card_names,
	setup = setup,
	moves = moves,
	apply = apply,
	view = view,
	value = value,
	-- Random moves tell little here, so the search soon asks `value`.
	horizon = 2,
	tally = tally,
	check = check,
	turn = function(state: any): number
		return if state.phase == "start" or state.phase == "fly" then constants.EXPLORER else constants.FACTORY
	end,
	result = function(state: any): { number }?
		return if state.winner > 0 then { state.winner } else nil
	end,
	score = function(state: any, seat: number): number
		local total = 0
		for _, line in tally(state, seat) do
			total += line.points
		end
		return total
	end,
	character = function(_: any, seat: number): string
		return if seat == constants.EXPLORER then "Explorer" else "Factory"
	end,
	is_dead = function(state: any, seat: number): boolean
		return seat == constants.EXPLORER and state.health == 0
	end,
	round = function(state: any): number
		return state.hour
	end,
})
