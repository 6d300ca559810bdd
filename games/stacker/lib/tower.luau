--!strict
-- The rules. Lengths are pixels, with x from the middle of the plate.

export type Layer = { x: number, width: number }

local tower = { WIDTH = 300, LAYER_HEIGHT = 46 }

-- How far the sliding layer goes to each side.
local SWING = 300
-- In pixels a second, for the first layer and for each further one.
local FIRST_SPEED, MORE_SPEED, TOP_SPEED = 240, 9, 720
-- A drop this close counts as perfect, and loses nothing.
local PERFECT = 7
local STREAK_FOR_GROWTH, GROWTH = 3, 14

-- Where the layer is that has slid for this long over a cake of this many layers. They come from each side in turn.
function tower.slide(height: number, seconds: number): number
	local way = math.min(FIRST_SPEED + MORE_SPEED * (height - 1), TOP_SPEED) * seconds % (4 * SWING)
	return (SWING - math.abs(way - 2 * SWING)) * if height % 2 == 1 then 1 else -1
end

-- Drops a layer as wide as `top` at `x`. Gives what stays and what falls; either may be nothing.
function tower.drop(top: Layer, x: number, streak: number): (Layer?, Layer?)
	local off = x - top.x
	if math.abs(off) <= PERFECT then
		local growth = if streak + 1 >= STREAK_FOR_GROWTH then GROWTH else 0
		return { x = top.x, width = math.min(top.width + growth, tower.WIDTH) }, nil
	elseif math.abs(off) >= top.width then
		return nil, { x = x, width = top.width }
	end
	local kept = { x = top.x + off / 2, width = top.width - math.abs(off) }
	return kept, { x = kept.x + math.sign(off) * top.width / 2, width = math.abs(off) }
end

return tower
