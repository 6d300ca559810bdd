--!strict
-- The whole table: the board in its frame, and the tray beneath.
local board = require("./board")
local play = require("./play")
local preview = require("../preview")
local tray = require("./tray")

local BOX = vector.create(930, 558)
local SCALE = math.min(BOX.x / board.SIZE.x, BOX.y / board.SIZE.y)
local CORNER = vector.create(470, 282) - board.SIZE * SCALE / 2

local scene = { SQUARE = board.CELL * SCALE }

-- Where a place is on the screen.
function scene.centre(place: number): vector
	return CORNER + board.centre(place) * SCALE
end

function scene.draw(view: any, table_now: any)
	draw.rect(0, 0, 940, 564, { fill = "#20150f" })
	draw.push({ x = CORNER.x, y = CORNER.y, scale = SCALE })
	board.draw()
	draw.rect(-3, -3, board.SIZE.x + 6, board.SIZE.y + 6, { stroke = "#b9852f", width = 3, radius = 4 })
	local route = preview.route(view, table_now.pointed or "")
	play(view, table_now, route, preview.moves_enemy(view))
	draw.pop()
	tray.draw(view, table_now)
end

return scene
