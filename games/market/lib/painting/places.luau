--!strict
-- Where things lie in the 940 by 720 box: the town above, and the players' tray beneath.
local town = require("../town")

local WIDTH, HEIGHT, SPACE_PITCH, MAT_WIDTH = 940, 620, 41, 172
local SCALE = math.min(WIDTH / town.size.x, HEIGHT / town.size.y)

local squares: { vector }, spaces: { vector }, lanes: { vector }, districts: { vector } = {}, {}, {}, {}
for number, square in town.squares do
	squares[number] = square.at * SCALE
end
for number, district in town.districts do
	districts[number] = district.at * SCALE
end
for number, lane in town.lanes do
	local from, to = squares[lane.from], squares[lane.to]
	local step = vector.normalize(to - from) * SPACE_PITCH
	lanes[number] = (from + to) / 2
	for space = lane.first, lane.last do
		spaces[space] = lanes[number] + step * (space - (lane.first + lane.last) / 2)
	end
end

-- A mat's top left corner.
local function mat(seat: number): vector
	return vector.create(8 + (seat - 1) * (MAT_WIDTH + 6), HEIGHT + 9)
end

local function supply(seat: number): vector
	return mat(seat) + vector.create(126, 19)
end

local function marker(seat: number, slot: number): vector
	return mat(seat) + vector.create(MAT_WIDTH / 2 + (slot - 2) * 54, 56)
end

return {
	WIDTH = WIDTH,
	HEIGHT = HEIGHT,
	MAT_WIDTH = MAT_WIDTH,
	PILE = vector.create(752, HEIGHT + 44),
	CARD = vector.create(823, HEIGHT + 51),
	BAG = vector.create(898, HEIGHT + 46),
	squares = squares,
	spaces = spaces,
	lanes = lanes,
	districts = districts,
	mat = mat,
	supply = supply,
	marker = marker,
}
