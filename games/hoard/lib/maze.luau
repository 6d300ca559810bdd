--!strict
-- The tiles that have been laid, and the walls between rooms.
local cards = require("./cards")
local dungeon = require("./dungeon")

type State = any

local BIT, OPPOSITE, beside = dungeon.BIT, dungeon.OPPOSITE, dungeon.beside

-- A cell holds one of these, or a tile's row times 4 plus the way that it was entered, less 1.
local maze = { UNEXPLORED = 0, GATE = 1, LAIR = 2 }

-- The card at a cell and the side that its explorer was heading for, or nil.
function maze.tile(state: State, cell: number): (any, number)
	return cards.tiles.rows[state.tiles[cell] // 4], state.tiles[cell] % 4 + 1
end

-- Whether a tile, entered toward `heading`, has a way out on a side. Its entry is always behind.
function maze.has_way(tile: any, heading: number, side: number): boolean
	local turn = (side - heading) % 4
	return turn == 2 or (if turn == 0 then tile.ahead elseif turn == 1 then tile.right else tile.left)
end

function maze.is_open(state: State, cell: number, side: number): boolean
	return not bit32.btest(state.walls[cell], BIT[side])
end

-- Makes a passage through a wall, for everyone and for good.
function maze.open(state: State, cell: number, side: number)
	local other, walls = beside[cell][side], state.walls
	if other > 0 then
		walls[cell] = bit32.band(walls[cell], 15 - BIT[side])
		walls[other] = bit32.band(walls[other], 15 - BIT[OPPOSITE[side]])
	end
end

function maze.lay(state: State, cell: number, name: string, heading: number)
	local tile, walls = cards.named[name], state.walls
	state.tiles[cell] = cards.row_of[name] * 4 + heading - 1
	for side, other in beside[cell] do
		if other > 0 and not maze.has_way(tile, heading, side) then
			walls[cell] = bit32.bor(walls[cell], BIT[side])
			walls[other] = bit32.bor(walls[other], BIT[OPPOSITE[side]])
		end
	end
end

maze.first_tiles, maze.first_walls = {} :: { number }, {} :: { number }
for cell, others in beside do
	maze.first_tiles[cell] = if dungeon.is_gate[cell] then maze.GATE else maze.UNEXPLORED
	maze.first_walls[cell] = 0
	for side, other in others do
		maze.first_walls[cell] += if other == 0 then BIT[side] else 0
	end
end

return maze
