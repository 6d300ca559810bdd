--!strict
-- What must hold after every move.
local constants = require("./constants")
local deck = require("@kit/table/deck")
local map = require("./map")
local pieces = require("./pieces")

local events, finds = deck.of("events"), deck.of("finds")

local function assert_complete(cards: any, lists: { { string } })
	local counts: { [string]: number } = {}
	for _, list in lists do
		for _, name in list do
			counts[name] = (counts[name] or 0) + 1
		end
	end
	for _, card in cards.rows do
		assert(counts[card.name] == card.count, "a card was lost or doubled")
	end
end

local function assert_enemy_stands(state: any)
	local health: number = pieces.rating(state, state.enemy, "health")
	assert(not state.wrecked[state.enemy], "a wreck is in play")
	assert(state.wounds < health, "the enemy has no health")
end

return function(state: any)
	assert_complete(events, { state.decks.events.pile, state.decks.events.discards })
	assert_complete(finds, { state.holds })
	local keys = 0
	for area, is_reached in state.reached do
		keys += if is_reached then finds.named[state.holds[area]].keys else 0
	end
	assert(keys == state.keys, "her keys are not those of the areas that she reached")
	assert(state.health >= 0 and state.health <= state.most_health, "her health is out of range")
	assert(state.health > 0 or state.winner == constants.FACTORY, "she flies on with no health")
	assert(state.points >= 0 and state.hour <= constants.HOURS, "movement or time was overspent")

	local here = map.places[map.place_of[state.pose]]
	assert(here.area == 0 or state.reached[here.area], "she is in an area that is still dark")
	assert(here.zone == 0 or not map.zones[here.zone].is_boss or keys >= state.keys_needed, "she passed a locked door")
	assert(state.enemy_pose > 0 or not state.is_alert, "nothing is there to hunt her")
	local there: any = map.places[map.place_of[state.enemy_pose]]
	if there then
		assert(there ~= here and there.zone == here.zone and there.area == 0, "the enemy is where it cannot be")
		assert_enemy_stands(state)
	end
end
