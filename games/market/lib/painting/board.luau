--!strict
-- The empty board: the town's picture, with the level's lanes, spaces, squares and districts over it.
local figures = require("./figures")
local places = require("./places")
local town = require("../town")

local SPACE_FILLS = { "#fff8e6", "#ffe9ad", "#ffcf7a" }

local board = {}

-- Calls `paint` with the lane lying along x, from 0 to its length.
function board.along(lane: number, paint: (length: number) -> ())
	local from, to = places.squares[town.lanes[lane].from], places.squares[town.lanes[lane].to]
	draw.push({ x = from.x, y = from.y, angle = math.deg(math.atan2(to.y - from.y, to.x - from.x)) })
	paint(vector.magnitude(to - from))
	draw.pop()
end

function board.streets()
	draw.image("art/town.svg", 0, 0, { width = places.WIDTH, height = places.HEIGHT })
	for lane in town.lanes do
		board.along(lane, function(length)
			local tiles = math.ceil(length / 48)
			for tile = 0, tiles - 1 do
				-- They overlap a little, so that no seam shows.
				draw.image("art/lane.svg", tile * length / tiles, -19, { width = length / tiles + 1, height = 38 })
			end
		end)
	end
end

function board.markings()
	for number, at in places.spaces do
		local value = town.spaces[number].value
		draw.circle(at.x, at.y, 14, { fill = SPACE_FILLS[math.clamp(value, 1, 3)], stroke = "#7a5f3c", width = 1.5 })
		figures.label(value, at.x, at.y, 16, "#5a4028")
	end
	for number, at in places.districts do
		draw.image("art/yard.svg", at.x - 26, at.y - 26)
		figures.plate(town.districts[number].name, at + vector.create(0, 32), 11, "#3f5a2ce6", figures.CREAM)
	end
	for _, at in places.squares do
		draw.image("art/square.svg", at.x - 36, at.y - 36)
	end
end

function board.square_name(square: number)
	local at = places.squares[square] + vector.create(0, 29)
	figures.plate(town.squares[square].name, at, 11, figures.CREAM, figures.INK)
end

return board
