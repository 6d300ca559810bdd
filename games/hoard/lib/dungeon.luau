--!strict
-- The board, read from its level. Cells count from 1 in reading order, and sides clockwise from north.
local board = require("@kit/table/board")("dungeon")

local WIDTH, HEIGHT = board.size.x, board.size.y
local STEPS = { { 0, -1 }, { 1, 0 }, { 0, 1 }, { -1, 0 } }

local depths = assert(board.all("depths")[1], "the dungeon needs its depths")
local sundial = assert(board.all("sundial")[1], "the dungeon needs a sundial")

local function cell_at(x: number, y: number): number
	local is_room = x >= 0 and x < WIDTH and y >= 0 and y < HEIGHT and board.tile(x, y) ~= nil
	return if is_room then y * WIDTH + x + 1 else 0
end

local dungeon = {
	WIDTH = WIDTH,
	HEIGHT = HEIGHT,
	SIDES = { "north", "east", "south", "west" },
	BIT = { 1, 2, 4, 8 },
	OPPOSITE = { 3, 4, 1, 2 },
	-- The rounds in which the gates may first shut, and must.
	DUSK = sundial.dusk :: number,
	NIGHT = sundial.night :: number,
	-- The top left cell of the depths, from 0, and how many columns and rows they have.
	depths_at = { math.round(depths.at.x - depths.size.x / 2), math.round(depths.at.y - depths.size.y / 2) },
	depths_size = { math.round(depths.size.x), math.round(depths.size.y) },
	cell_at = cell_at,
	gates = {} :: { number },
	is_gate = table.create(WIDTH * HEIGHT, false),
	-- By cell: its x and y from 0, and the cell on each side or 0.
	x = {} :: { number },
	y = {} :: { number },
	beside = {} :: { { number } },
	-- By cell: its column and row in the depths, or false outside them.
	lines = {} :: { { number } | false },
}

for cell = 1, WIDTH * HEIGHT do
	local x, y = (cell - 1) % WIDTH, (cell - 1) // WIDTH
	dungeon.x[cell], dungeon.y[cell], dungeon.beside[cell] = x, y, {}
	for side, step in STEPS do
		dungeon.beside[cell][side] = cell_at(x + step[1], y + step[2])
	end
	local column, row = x - dungeon.depths_at[1] + 1, y - dungeon.depths_at[2] + 1
	local is_deep = column >= 1 and column <= dungeon.depths_size[1] and row >= 1 and row <= dungeon.depths_size[2]
	assert(not is_deep or cell_at(x, y) == cell, `the depths have no floor at {x}, {y}`)
	dungeon.lines[cell] = if is_deep then { column, row } else false
end

for seat, gate in board.all("gate") do
	local cell = cell_at(math.floor(gate.at.x), math.floor(gate.at.y))
	assert(cell > 0 and not dungeon.lines[cell], `gate {seat} must stand on the floor, outside the depths`)
	dungeon.gates[seat], dungeon.is_gate[cell] = cell, true
end
assert(#dungeon.gates >= 4, "the dungeon needs a gate for each of 4 seats")

function dungeon.deep_cell(column: number, row: number): number
	return cell_at(dungeon.depths_at[1] + column - 1, dungeon.depths_at[2] + row - 1)
end

return dungeon
