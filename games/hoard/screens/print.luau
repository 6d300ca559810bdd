--!strict
local board = require("../paint/board")
local cards = require("../lib/cards")
local dungeon = require("../lib/dungeon")
local faces = require("../paint/faces")
local fights = require("../lib/fights")
local marks = require("../paint/marks")
local print_screen = require("@kit/table/screens/print")
local topics = require("../lib/topics")

-- In millimetres. A tile is one cell of the board.
local BOARD, CARD = 336, { 44, 62 }
local TILE, MARKER = BOARD * board.CELL / board.SIZE, 13

local pieces: { any } = {}

local function add(name: string, size: { number }, count: number, paint: (width: number, height: number) -> ())
	table.insert(pieces, { name = name, size = size, count = count, draw = paint })
end

local function centred(paint: (width: number) -> ()): (number, number) -> ()
	return function(width: number, height: number)
		draw.push({ x = width / 2, y = height / 2 })
		paint(width)
		draw.pop()
	end
end

local function picture(path: string): (number, number) -> ()
	return function(width: number, height: number)
		draw.image(path, 0, 0, { width = width, height = height })
	end
end

local function track(title: string, first: number, last: number, dark_from: number): (number, number) -> ()
	return function(width: number, height: number)
		local across = math.ceil((last - first + 1) / 2)
		draw.rect(0, 0, width, height, { fill = "#f3e6c8", stroke = marks.INK })
		marks.label(title, 12, 18, 16, marks.INK, "left")
		for number = first, last do
			local x, y = ((number - first) % across + 0.5) * width / across, 58 + (number - first) // across * 46
			draw.circle(x, y, 20, { fill = if number >= dark_from then "#c8a0d8" else "#ffffff", stroke = marks.INK })
			marks.label(number, x, y, 17, marks.INK)
		end
	end
end

add("Board", { BOARD, BOARD }, 1, function(width: number)
	draw.push({ scale = width / board.SIZE })
	board.ground()
	for axis, lines in dungeon.depths_size do
		for line = 1, lines do
			local at = board.marker_place(axis, line)
			board.marker(at.x, at.y, 12, "down", if axis == 1 then string.char(64 + line) else `{line}`)
		end
	end
	draw.pop()
end)

local SUN_TITLE = `The sun: after each shaded round a moon shuts the gates. After {dungeon.NIGHT} they shut.`
add("Sun track", { 176, 33 }, 1, track(SUN_TITLE, 1, dungeon.NIGHT, dungeon.DUSK))
add("Health track", { 88, 33 }, 4, track("Health", 1, 16, math.huge))

for _, set in cards.SETS do
	for _, card in (cards :: any)[set].rows do
		if set ~= "tiles" then
			add(card.name, CARD, card.count, function(width: number)
				faces.flat(card.name, width)
			end)
		end
	end
end

for _, card in cards.tiles.rows do
	add(card.name, { TILE, TILE }, card.count, centred(function(width: number)
		board.tile(card, width)
	end))
end
add("Lair", { TILE, TILE }, 1, picture("art/maze/lair.svg"))

for _, throw in fights.THROWS do
	add(throw, { TILE, TILE }, 2, centred(function(width: number)
		marks.icon(fights.STAT[throw], 0, -20, width * 0.45)
		marks.label(string.upper(throw), 0, 20, 18, marks.INK)
		marks.label(`beats {fights.BEATS[throw]}`, 0, 39, 13, marks.INK)
	end))
end

for _, card in cards.heroes.rows do
	add(`{card.name}'s figure`, { 18, 22 }, 1, function(width: number, height: number)
		marks.face(card.name, 2, 2, width - 4, height - 4, marks.INK)
	end)
end

for _, face in { "dragon", "cold" } do
	local count = if face == "dragon" then 2 else dungeon.depths_size[1] + dungeon.depths_size[2] - 2
	add(`{face} marker`, { MARKER, MARKER }, count, centred(function(width: number)
		board.marker(0, 0, width * 0.38, face, "–")
	end))
end
add("Passage", { MARKER, MARKER }, 24, picture("art/maze/passage.svg"))
add("10 gold", { MARKER, MARKER }, 36, picture("art/icons/coin.svg"))
add("Health", { MARKER, MARKER }, 7, picture("art/icons/heart.svg"))
add("Sun", { MARKER, MARKER }, 1, picture("art/icons/sun.svg"))

return print_screen({ pieces = pieces, topics = topics })
