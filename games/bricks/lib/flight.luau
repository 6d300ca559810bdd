--!strict
-- The pearl's directions. They are as seen, in pixels, since a cell is wider than it is high.

local CELL = vector.create(40, 26, 1)
-- In degrees from straight up, at the otter's very end.
local WIDEST = 62
-- A flatter flight would take too long to come back.
local LEAST_RISE = 0.3

local flight = {}

function flight.to_cells(pixels: vector): vector
	return pixels / CELL
end

function flight.turned(heading: vector, degrees: number): vector
	local cos, sin = math.cos(math.rad(degrees)), math.sin(math.rad(degrees))
	local x, y = heading.x * cos - heading.y * sin, heading.x * sin + heading.y * cos
	return vector.normalize(vector.create(x, math.max(math.abs(y), LEAST_RISE) * if y < 0 then -1 else 1))
end

-- `place` goes from -1 at the otter's left end to 1 at its right.
function flight.off_otter(place: number): vector
	return flight.turned(vector.create(0, -1), math.clamp(place, -1, 1) * WIDEST)
end

-- The `place` that sends the pearl this way, in cells.
function flight.place_toward(way: vector): number
	return math.deg(math.atan2(way.x * CELL.x, -way.y * CELL.y)) / WIDEST
end

-- A little chance keeps it from looping between rocks for ever.
function flight.rebound(heading: vector, across: boolean, along: boolean): vector
	local mirrored = heading * vector.create(if across then -1 else 1, if along then -1 else 1)
	return flight.turned(mirrored, math.random() * 2 - 1)
end

return flight
