--!strict
-- The board, read from levels/works.level. A place is a marked space or a square of a zone, and a pose is a place with
-- a facing. Facings are 1 to 4, clockwise from the right. Turning is free on a marked space, which has only facing 1.
local board = require("@kit/table/board")("works")

type Place = {
	at: vector,
	-- 0 for a marked space.
	zone: number,
	-- 0 unless it is blacked out at the start.
	area: number,
	-- By facing: the next square of the same zone, or 0 at a wall.
	ahead: { number },
}
type Zone = { name: string, at: vector, size: vector, is_boss: boolean, squares: { number } }
type Door = { at: vector, zone: number, space: number, square: number, inward: number, far_end: { number } }

local WAYS = { vector.create(1, 0), vector.create(0, 1), vector.create(-1, 0), vector.create(0, -1) }

local places: { Place } = {}
local zones: { Zone } = {}
local doors: { Door } = {}
local areas: { number } = {}
local start = 1

local function pose(place: number, facing: number): number
	return place * 4 - 4 + facing
end

local function turned(facing: number, quarters: number): number
	return (facing + quarters - 1) % 4 + 1
end

local function place_at(at: vector): number
	for number, place in places do
		if math.abs(place.at.x - at.x) < 0.5 and math.abs(place.at.y - at.y) < 0.5 then
			return number
		end
	end
	return 0
end

local function square_at(at: vector): number
	local number = place_at(at)
	return if number > 0 and places[number].zone > 0 then number else 0
end

for number, space in board.all("space") do
	places[number] = { at = space.at, zone = 0, area = 0, ahead = { 0, 0, 0, 0 } }
	start = if space.start then number else start
end

for number, zone in board.all("zone") do
	local squares = {}
	local corner = zone.at - zone.size / 2
	for y = math.round(corner.y), math.round(corner.y + zone.size.y) - 1 do
		for x = math.round(corner.x), math.round(corner.x + zone.size.x) - 1 do
			if board.tile(x, y, "floors") and not board.tile(x, y, "walls") then
				places[#places + 1] = { at = vector.create(x + 0.5, y + 0.5), zone = number, area = 0, ahead = {} }
				table.insert(squares, #places)
			end
		end
	end
	zones[number] = { name = zone.name, at = zone.at, size = zone.size, is_boss = zone.boss, squares = squares }
end

for _, zone in zones do
	for _, square in zone.squares do
		for facing, way in WAYS do
			local beside = place_at(places[square].at + way)
			places[square].ahead[facing] = if table.find(zone.squares, beside) then beside else 0
		end
	end
end

for number, area in board.all("area") do
	areas[number] = place_at(area.at)
	assert(areas[number] > 0, `the area at {area.at.x}, {area.at.y} is on no square and no marked space`)
	places[areas[number]].area = number
end

-- The lit squares of a zone that lie furthest along a way.
local function furthest(zone: Zone, way: vector): { number }
	local best, found = -math.huge, {}
	for _, square in zone.squares do
		local along = if places[square].area == 0 then vector.dot(places[square].at, way) else -math.huge
		if along > best then
			best, found = along, { square }
		elseif along == best then
			table.insert(found, square)
		end
	end
	return found
end

for number, door in board.all("door") do
	for inward, way in WAYS do
		local square = square_at(door.at + way)
		local space: number = if door.space then (door.space :: any).number else 0
		if square > 0 and space > 0 then
			local zone = places[square].zone
			local far_end = furthest(zones[zone], way)
			doors[number] = {
				at = door.at,
				zone = zone,
				space = space,
				square = square,
				inward = inward,
				far_end = far_end,
			}
		end
	end
	assert(doors[number], `the door at {door.at.x}, {door.at.y} needs a square beside it, and a marked space`)
end

-- By pose: its place, its facing, and the poses that 1 movement leads to and from.
local place_of: { number }, facing_of: { number } = {}, {}
local after: { { number } }, before: { { number } } = {}, {}
for number = 1, #places * 4 do
	place_of[number], facing_of[number] = (number + 3) // 4, (number - 1) % 4 + 1
	after[number], before[number] = {}, {}
end

local function link(from: number, to: number)
	table.insert(after[from], to)
	table.insert(before[to], from)
end

for space, neighbours in board.graph("space", "gantry") do
	for _, neighbour in neighbours do
		link(pose(space, 1), pose(neighbour.node, 1))
	end
end
for _, zone in zones do
	for _, square in zone.squares do
		for facing, ahead in places[square].ahead do
			if ahead > 0 then
				link(pose(square, facing), pose(ahead, facing))
			end
			link(pose(square, facing), pose(square, turned(facing, 1)))
			link(pose(square, facing), pose(square, turned(facing, -1)))
		end
	end
end
for _, door in doors do
	link(pose(door.space, 1), pose(door.square, door.inward))
	link(pose(door.square, turned(door.inward, 2)), pose(door.space, 1))
end

return {
	WAYS = WAYS,
	COMPASS = { "east", "south", "west", "north" },
	board = board,
	places = places,
	zones = zones,
	doors = doors,
	areas = areas,
	start = pose(start, 1),
	place_of = place_of,
	facing_of = facing_of,
	after = after,
	before = before,
	pose = pose,
	turned = turned,
	place_at = place_at,
}
