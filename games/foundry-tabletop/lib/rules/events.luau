--!strict
-- The deck of cards/events.csv, from which the explorer draws after each roll or step.
local combat = require("./combat")
local deck = require("@kit/table/deck")
local tabletop = require("@kit/table")

local SOUNDS = { blank = "card", heal = "boon", boon = "boon", bane = "bane" }

local cards = deck.of("events")
local events = { cards = cards }

-- The pieces that may be strengthened: each takes one card at most.
function events.upgradable(state: any): { number }
	local found = {}
	for enemy, upgrade in state.upgrades do
		if upgrade == "" and not state.wrecked[enemy] then
			table.insert(found, enemy)
		end
	end
	return found
end

local function strengthen(state: any, _: number, say: TableSay)
	if #events.upgradable(state) > 0 then
		state.phase = "upgrade"
	else
		say("No piece is left that can take it.")
	end
end

local EFFECTS: { [string]: (state: any, amount: number, say: TableSay) -> () } = {
	none = function() end,
	heal = function(state, amount)
		state.health = math.min(state.most_health, state.health + amount)
	end,
	roll = function(state, _, say)
		local pips = tabletop.roll(state, 6)
		state.points += pips
		say("She rolls {pips}, for {count} movement in all.", { pips = pips, count = state.points })
	end,
	cripple = function(state, amount)
		state.crippled = amount
	end,
	charge = function(state, amount)
		state.charge = amount
	end,
	health = strengthen,
	move = strengthen,
	damage = strengthen,
	slow = function(state, amount)
		state.points = math.max(1, state.points - amount)
	end,
	crane = function(state)
		state.phase = "crane"
	end,
	hurt = combat.hurt,
}

for _, card in cards.rows do
	assert(EFFECTS[card.effect], `{card.name} in cards/events.csv has an unknown effect: {card.effect}`)
end

function events.draw(state: any): any
	local name = deck.draw(state.decks.events) :: string
	deck.discard(state.decks.events, name)
	return cards.named[name]
end

-- Does what a card says. A second roll is a roll, so another card follows it.
function events.resolve(state: any, card: any, say: TableSay)
	state.card = card.name
	if card.sort == "blank" then
		say("{card}.", { card = card.name, event = card.name, pause = 0.6 })
	else
		local values = { card = card.name, event = card.name, does = card.text, sound = SOUNDS[card.sort], pause = 1.4 }
		say("{card}: {does}", values)
	end
	EFFECTS[card.effect](state, card.amount, say)
	if card.effect == "roll" then
		events.resolve(state, events.draw(state), say)
	end
end

return events
