--!strict
-- The board as it is printed, drawn from the level in its own pixels.
local map = require("../rules/map")

local CELL = 40

local board = { CELL = CELL, SIZE = map.board.size * CELL }

type Tile = { path: string, at: vector }

local function tiles_of(layer: string): { Tile }
	local tiles = {}
	for y = 0, map.board.size.y - 1 do
		for x = 0, map.board.size.x - 1 do
			local name = map.board.tile(x, y, layer)
			if name then
				table.insert(tiles, {
					path = `art/tiles/{string.match(name, "[^:]+$")}.svg`,
					at = vector.create(x, y) * CELL,
				})
			end
		end
	end
	return tiles
end

local floors, walls = tiles_of("floors"), tiles_of("walls")

function board.picture(path: string, at: vector, side: number, angle: number?, opacity: number?)
	draw.image(path, at.x, at.y, {
		width = side,
		align = "centre",
		valign = "middle",
		angle = angle,
		opacity = opacity,
	})
end

function board.centre(place: number): vector
	return map.places[place].at * CELL
end

function board.plate(text: string, at: vector, color: string)
	local style: DrawText = { size = 13, bold = true, color = "ink", align = "centre", valign = "middle" }
	local width = draw.measure(text, style) + 16
	local shine: DrawGradient = { from = draw.mix(color, "#ffffff", 0.4), to = color }
	draw.rect(at.x - width / 2, at.y - 8, width, 21, { fill = "#00000090", radius = 4, blur = 4 })
	draw.rect(at.x - width / 2, at.y - 10, width, 20, { fill = shine, radius = 4, stroke = "ink" })
	draw.text(text, at.x, at.y, style)
end

local function gantry(from: vector, to: vector)
	local length = vector.magnitude(to - from)
	draw.push({ x = from.x, y = from.y, angle = math.deg(math.atan2(to.y - from.y, to.x - from.x)) })
	draw.rect(0, -10, length, 22, { fill = "#000000a0", blur = 6 })
	draw.rect(0, -8, length, 16, { fill = "#45434b", stroke = "#c8923a", width = 2 })
	for along = 14, length - 12, 6 do
		draw.rect(along, -5.5, 2, 11, "#85808a")
	end
	draw.pop()
end

local function zone_frame(zone: any)
	local corner, size = (zone.at - zone.size / 2) * CELL, zone.size * CELL
	draw.rect(corner.x, corner.y, size.x, size.y, { stroke = "#00000070", width = 5 })
	draw.rect(corner.x, corner.y, size.x, size.y, { stroke = if zone.is_boss then "#e0642a" else "#96692c", width = 2 })
	if zone.is_boss then
		draw.circle(zone.at.x * CELL, zone.at.y * CELL, 70, { fill = "#ff8a2a38", blur = 80 })
	end
end

-- A zone's name goes on the longest stretch of its top wall that has no area in it.
local function name_place(zone: any): vector
	local corner = zone.at - zone.size / 2
	local best, longest, run = zone.at.x, 0, 0
	for x = corner.x, corner.x + zone.size.x - 1 do
		run = if map.board.tile(x, corner.y, "walls") then run + 1 else 0
		if run > longest then
			best, longest = x + 1 - run / 2, run
		end
	end
	return vector.create(best, corner.y + 0.5) * CELL
end

function board.draw()
	draw.image("art/board.svg", 0, 0)
	for _, each in map.board.all("gantry") do
		gantry(each.from.at * CELL, each.to.at * CELL)
	end
	for _, tile in floors do
		draw.image(tile.path, tile.at.x, tile.at.y)
	end
	for _, tile in walls do
		draw.image(tile.path, tile.at.x, tile.at.y)
	end
	for _, zone in map.zones do
		zone_frame(zone)
		board.plate(zone.name, name_place(zone), if zone.is_boss then "#f08a4a" else "brass")
	end
	for _, door in map.doors do
		gantry(door.at * CELL, board.centre(door.space))
		board.picture("art/door.svg", door.at * CELL, CELL, (door.inward - 1) * 90)
	end
	for _, space in map.board.all("space") do
		board.picture("art/space.svg", space.at * CELL, CELL)
	end
	board.plate("The Gate", board.centre(map.place_of[map.start]) + vector.create(0, 33), "explorer")
end

return board
