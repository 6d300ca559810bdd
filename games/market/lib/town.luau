--!strict
-- The board, read from levels/town.level: squares, lanes with their spaces, and the districts that they enclose.
local board = require("@kit/table/board")("town")
local paths = require("@kit/table/paths")

type Square = { name: string, at: vector, lanes: { number } }
-- Its spaces are the numbers `first` to `last`, in order from the square `from`.
type Lane = { name: string, from: number, to: number, first: number, last: number }
type Space = { lane: number, value: number }
type Exit = { lane: number, district: number }
type District = { name: string, at: vector, lanes: { number }, exits: { Exit }, steps: { [number]: number } }

local squares: { Square }, lanes: { Lane }, spaces: { Space }, districts: { District } = {}, {}, {}, {}

for number, square in board.all("square") do
	squares[number] = { name = square.name, at = square.at, lanes = {} }
end

for number, lane in board.all("lane") do
	local from, to = lane.from, lane.to
	local joins_squares = from and to and from ~= to and from.kind == "square" and to.kind == "square"
	assert(joins_squares, `town.level: {lane.name} must join two squares`)
	local first = #spaces + 1
	for word in string.gmatch(lane.values, "[^%s,]+") do
		local value = tonumber(string.match(word, "^%d+$") or "")
		assert(value, `town.level: {lane.name} has the value "{word}", which is not a whole number`)
		table.insert(spaces, { lane = number, value = value })
	end
	assert(#spaces >= first, `town.level: {lane.name} has no values`)
	lanes[number] = { name = lane.name, from = from.number, to = to.number, first = first, last = #spaces }
	table.insert(squares[from.number].lanes, number)
	table.insert(squares[to.number].lanes, number)
end

local function other_end(lane: number, square: number): number
	return if lanes[lane].from == square then lanes[lane].to else lanes[lane].from
end

local function is_inside(point: vector, a: vector, b: vector, c: vector): boolean
	local function is_left(from: vector, to: vector): boolean
		return vector.cross(to - from, point - from).z > 0
	end
	return is_left(a, b) == is_left(b, c) and is_left(b, c) == is_left(c, a)
end

local function lanes_around(point: vector): { number }?
	for base, lane in lanes do
		for _, side in squares[lane.to].lanes do
			local apex = other_end(side, lane.to)
			for _, last in squares[apex].lanes do
				local a, b, c = squares[lane.from].at, squares[lane.to].at, squares[apex].at
				if other_end(last, apex) == lane.from and is_inside(point, a, b, c) then
					return { base, side, last }
				end
			end
		end
	end
	return nil
end

local borders: { [number]: number } = {}
for number, district in board.all("district") do
	local around = lanes_around(district.at)
	assert(around, `town.level: the district {district.name} must lie between three lanes`)
	districts[number] = { name = district.name, at = district.at, lanes = around, exits = {}, steps = {} }
	for _, lane in around do
		local beyond = borders[lane]
		if beyond then
			table.insert(districts[number].exits, { lane = lane, district = beyond })
			table.insert(districts[beyond].exits, { lane = lane, district = number })
		end
		borders[lane] = number
	end
end

local function neighbours(district: number): { number }
	local found = {}
	for index, exit in districts[district].exits do
		found[index] = exit.district
	end
	return found
end

-- The constable's trail is a set of 32 bits, and he must be able to reach every space, or a game might never end.
assert(#districts >= 1 and #districts <= 32, "town.level: there must be from 1 to 32 districts")
for number, lane in lanes do
	assert(borders[number], `town.level: {lane.name} borders no district`)
end
for number, district in districts do
	district.steps = paths.distances(number, neighbours)
	assert(district.steps[1], `town.level: the constable cannot walk from {district.name} to {districts[1].name}`)
end

return { size = board.size, squares = squares, lanes = lanes, spaces = spaces, districts = districts }
