--!strict
local board = require("../lib/painting/board")
local figures = require("../lib/painting/figures")
local places = require("../lib/painting/places")
local print_screen = require("@kit/table/screens/print")
local states = require("../lib/state")
local topics = require("../lib/topics")
local town = require("../lib/town")
local visitors = require("../lib/visitors")

-- More than the usual game needs, for playing until every lane is full.
local STALLS = { 45, 45, 30, 24 }

local pieces: { any } = {}

local function add(name: string, size: { number }, count: number, paint: (middle: vector) -> ())
	local function about_middle(width: number, height: number)
		paint(vector.create(width / 2, height / 2))
	end
	table.insert(pieces, { name = name, size = size, count = count, draw = about_middle })
end

add("Board", { 360, 237.5 }, 1, function(middle)
	draw.push({ scale = middle.x * 2 / places.WIDTH })
	board.streets()
	board.markings()
	for square in town.squares do
		board.square_name(square)
	end
	for _, lane in town.lanes do
		-- A paper stall hides its space's value, so the values stand beside the lane too.
		local way = vector.normalize(places.squares[lane.to] - places.squares[lane.from])
		for space = lane.first, lane.last do
			local at = places.spaces[space] + vector.create(way.y, -way.x) * 24
			draw.circle(at.x, at.y, 6, figures.INK)
			figures.label(town.spaces[space].value, at.x, at.y, 9, figures.CREAM)
		end
	end
	draw.pop()
end)

add("Score track", { 170, 80 }, 1, function(middle)
	local side = middle.x / 5
	for row, step in { 1, 10, 100 } do
		local fill = draw.mix("#fff3d6", "#ffc878", (row - 1) / 2)
		for column = 0, if step == 100 then 3 else 9 do
			local x, y = column * side, 30 + (row - 1) * side
			draw.rect(x + 2, y + 2, side - 4, side - 4, { fill = fill, radius = 8, stroke = figures.INK })
			figures.label(column * step, x + side / 2, y + side / 2, 24, figures.INK)
		end
	end
	figures.label("Scores: keep one counter of your colour on each row", middle.x, 15, 16, figures.INK)
	figures.label("Two commoners ×1    Commoner and noble ×2    Two nobles ×3", middle.x, 265, 17, figures.INK)
	figures.label("Ruler and commoner ×3    Ruler and noble ×4", middle.x, 292, 17, figures.INK)
end)

for _, name in visitors.names do
	add(name, { 25, 34 }, visitors.named[name].count, function(middle)
		figures.card(name, middle, 1)
	end)
end

add("Constable", { 25, 34 }, 1, function(middle)
	figures.person("art/constable.svg", middle + vector.create(0, 46), 120)
end)

for _, district in town.districts do
	add("Lot for the constable's start", { 25, 12 }, 1, function(middle)
		figures.plate(district.name, middle, 15, "#3f5a2c", figures.CREAM)
	end)
end

local function add_marker(color: string, size: number)
	add("Marker", { 20, 20 }, 1, function(middle)
		figures.marker(middle - vector.create(0, 3), 33, color, size, 0)
	end)
end

for _, color in figures.COLORS do
	for size = 2, 4 do
		add_marker(color, size)
	end
end
for _, size in states.NEUTRAL_PILE do
	add_marker(figures.NEUTRAL, size)
end

for seat, color in figures.COLORS do
	add("Stall", { 12, 12 }, STALLS[seat], function(middle)
		figures.stall(middle + vector.create(0, 3), 1.05, color)
	end)
	add("Score counter", { 12, 12 }, 3, function(middle)
		draw.circle(middle.x, middle.y, 20, { fill = color, stroke = figures.INK, width = 2 })
	end)
end

return print_screen({ pieces = pieces, topics = topics })
