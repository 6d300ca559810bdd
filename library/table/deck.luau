--!strict
-- Cards by name. A pile has no order: chance chooses a card as it is drawn.

export type Deck = { pile: { string }, discards: { string }, hidden: number? }
export type Cards = { rows: { any }, named: { [string]: any } }

local deck = {}

-- Reads a file of cards/, as files load.
function deck.of(name: string): Cards
	local cards: Cards = { rows = tables.cards(name), named = {} }
	for _, row in cards.rows do
		cards.named[row.name] = row
	end
	return cards
end

-- From what `of` gave, or from a list of names.
function deck.new(cards: any): Deck
	local rows: { any }? = cards.rows
	local pile: { string } = if rows then {} else table.clone(cards :: { string })
	for _, row in rows or {} :: { any } do
		for _ = 1, row.count do
			table.insert(pile, row.name :: string)
		end
	end
	return { pile = pile, discards = {} }
end

function deck.reshuffle(from: Deck)
	table.move(from.discards, 1, #from.discards, #from.pile + 1, from.pile)
	table.clear(from.discards)
end

function deck.draw(from: Deck): string?
	local pile = from.pile
	if #pile == 0 then
		deck.reshuffle(from)
	end
	if #pile == 0 then
		return nil
	end
	local chosen = math.random(#pile)
	pile[chosen], pile[#pile] = pile[#pile], pile[chosen]
	return table.remove(pile)
end

function deck.discard(to: Deck, name: string)
	table.insert(to.discards, name)
end

function deck.put_back(to: Deck, name: string)
	table.insert(to.pile, name)
end

-- How many are in the pile. In a view that holds the hidden cards too, which this leaves out.
function deck.left(of: Deck): number
	return #of.pile - (of.hidden or 0)
end

-- For `view`: turns each card of a list face down. Whatever in it is not text stays.
function deck.hide(state: any, name: string, cards: { any })
	local from: Deck = assert(state.decks and state.decks[name], `the state has no decks.{name}`)
	for position, card in cards do
		if type(card) == "string" and card ~= "" then
			table.insert(from.pile, card)
			cards[position], from.hidden = "?" .. name, (from.hidden or 0) + 1
		end
	end
	-- The pile's order would tell which cards were drawn from it.
	table.sort(from.pile)
end

return deck
