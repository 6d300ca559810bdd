--!strict
-- About how many turns a way through the maze takes, for bots.
local dungeon = require("./dungeon")
local maze = require("./maze")

-- In turns, on top of the step itself.
local WALL, THROUGH_LAIR = 3, 3
local BIT, beside = dungeon.BIT, dungeon.beside

local routes = {
	-- By cell, the steps with no walls in the way: to each other cell, and to the nearest gate.
	straight = {} :: { { number } },
	to_gate = {} :: { number },
}

for cell in beside do
	local steps = {}
	for other in beside do
		steps[other] = math.abs(dungeon.x[cell] - dungeon.x[other]) + math.abs(dungeon.y[cell] - dungeon.y[other])
	end
	routes.straight[cell], routes.to_gate[cell] = steps, math.huge
	for _, gate in dungeon.gates do
		routes.to_gate[cell] = math.min(routes.to_gate[cell], steps[gate])
	end
end

-- A* to a cell where `straight` is 0. An unexplored room costs `dark` more. The tile just turned up counts as
-- still unseen, so that a bot which tries a step once does not judge it by the luck of that draw. Likewise a
-- failed search of the side `probed` counts as a turn well spent.
function routes.turns(state: any, start: number, straight: { number }, dark: number, probed: number): number
	local tiles, walls, fresh = state.tiles, state.walls, state.fresh
	local total = straight[start]
	local costs, waiting = { [start] = 0 }, { [total] = { start } }
	while total < #tiles do
		local cell = waiting[total] and table.remove(waiting[total])
		if not cell then
			total += 1
		elseif straight[cell] == 0 then
			break
		elseif costs[cell] + straight[cell] == total then
			for side, other in beside[cell] do
				if other > 0 then
					local is_wall = cell ~= fresh and other ~= fresh and bit32.btest(walls[cell], BIT[side])
					local wall = if cell == start and side == probed then WALL - 1 else WALL
					local cost = costs[cell] + 1 + (if is_wall then wall else 0)
					if straight[other] > 0 then
						local tile = tiles[other]
						cost += if tile == maze.UNEXPLORED then dark elseif tile == maze.LAIR then THROUGH_LAIR else 0
					end
					if cost < (costs[other] or math.huge) then
						local later = waiting[cost + straight[other]] or {}
						table.insert(later, other)
						costs[other], waiting[cost + straight[other]] = cost, later
					end
				end
			end
		end
	end
	return total
end

return routes
