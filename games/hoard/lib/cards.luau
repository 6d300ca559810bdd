--!strict
-- Every set of cards, and any card by its name.
local deck = require("@kit/table/deck")

local cards = {
	SETS = { "heroes", "rings", "tiles", "rooms", "monsters", "treasures", "dragon" },
	heroes = deck.of("heroes"),
	rings = deck.of("rings"),
	tiles = deck.of("tiles"),
	rooms = deck.of("rooms"),
	monsters = deck.of("monsters"),
	treasures = deck.of("treasures"),
	dragon = deck.of("dragon"),
	-- The names of all but the heroes.
	drawn = {} :: { string },
	named = {} :: { [string]: any },
	-- The set that a card belongs to, and its row there.
	set_of = {} :: { [string]: string },
	row_of = {} :: { [string]: number },
}

for _, set in cards.SETS do
	for row, card in (cards :: any)[set].rows do
		assert(cards.named[card.name] == nil, `two cards are named "{card.name}"`)
		if set ~= "heroes" then
			table.insert(cards.drawn, card.name :: string)
		end
		cards.named[card.name], cards.set_of[card.name], cards.row_of[card.name] = card, set, row
	end
end

return cards
