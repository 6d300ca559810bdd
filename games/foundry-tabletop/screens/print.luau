--!strict
local board = require("../lib/paint/board")
local cards = require("../lib/paint/cards")
local constants = require("../lib/rules/constants")
local deck = require("@kit/table/deck")
local map = require("../lib/rules/map")
local pieces = require("../lib/rules/pieces")
local print_screen = require("@kit/table/screens/print")
local topics = require("../lib/topics")

-- A square of the board, in millimetres.
local SQUARE = 18
-- The effects that outlast their card, and so need a token.
local LASTING = { "health", "move", "damage", "cripple", "charge" }

local printed: { any } = {}

-- `paint` draws in a box of `size`, which comes out `width` millimetres wide.
local function add(name: string, count: number, width: number, size: vector, paint: () -> ())
	local function scaled(units: number)
		draw.push({ scale = units / size.x })
		paint()
		draw.pop()
	end
	table.insert(printed, { name = name, count = count, size = { width, width * size.y / size.x }, draw = scaled })
end

local function track(label: string, first: number, last: number, y: number)
	draw.text(label, 12, y, { size = 16, bold = true, color = "ink" })
	for number = first, last do
		local x, top = 12 + (number - first) % 18 * 40, y + 24 + (number - first) // 18 * 40
		draw.rect(x, top, 38, 38, { fill = "#fffaf0", stroke = "#96692c", radius = 6 })
		draw.text(number, x + 19, top + 19, { size = 17, color = "ink", align = "centre", valign = "middle" })
	end
end

add("Board", 1, map.board.size.x * SQUARE, board.SIZE, function()
	board.draw()
	for _, place in map.areas do
		board.picture("art/dark.svg", board.centre(place), board.CELL)
	end
end)

add("Tracks", 1, 170, vector.create(742, 270), function()
	draw.rect(0, 0, 742, 270, "paper")
	track("Hour", 1, constants.HOURS, 10)
	track("Hester's health (a marker for what she has, and one for her most)", 1, 18, 122)
	track("The enemy's health", 1, 18, 194)
end)

add("Marker", 4, 9, vector.create(40, 40), function()
	board.picture("art/icon.svg", vector.create(20, 20), 38)
end)

for _, card in deck.of("events").rows do
	add(card.name, card.count, 58, cards.EVENT, function()
		cards.event(card)
	end)
end

local everyone = { pieces.explorer, unpack(pieces.enemies) }
for _, piece in everyone do
	add(`{piece.name}'s card`, 1, 35, cards.PIECE, function()
		cards.piece(piece, piece)
	end)
end
for _, piece in everyone do
	add(piece.name, 1, SQUARE - 1, vector.create(56, 56), function()
		cards.figure(piece, vector.create(26, 27), 0, 20)
	end)
end

for _, find in deck.of("finds").rows do
	add(find.name, find.count, SQUARE - 1, vector.create(40, 40), function()
		draw.rect(0, 0, 40, 40, "#2a2438")
		board.picture(find.picture, vector.create(20, 16), 26)
		draw.text(find.name, 20, 31, { size = 6, bold = true, align = "centre" })
	end)
end

for _, card in deck.of("events").rows do
	if table.find(LASTING, card.effect :: string) then
		add(`{card.name} token`, 1, SQUARE - 1, vector.create(40, 40), function()
			draw.rect(0, 0, 40, 40, "paper")
			board.picture(card.picture, vector.create(20, 20), 32)
		end)
	end
end

return print_screen({ pieces = printed, topics = topics })
