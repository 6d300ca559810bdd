--!strict
-- The dungeon: its floor, the tiles that have been laid, the markers and the heroes.
local cards = require("../lib/cards")
local dungeon = require("../lib/dungeon")
local lair = require("../lib/lair")
local marks = require("./marks")
local maze = require("../lib/maze")

type State = any

local SIZE, MARGIN = 720, 30
local CELL = (SIZE - MARGIN * 2) / math.max(dungeon.WIDTH, dungeon.HEIGHT)

local board = { SIZE = SIZE, CELL = CELL }

function board.place(cell: number): vector
	return vector.create(MARGIN + (dungeon.x[cell] + 0.5) * CELL, MARGIN + (dungeon.y[cell] + 0.5) * CELL)
end

function board.edge(cell: number, side: number): vector
	return (board.place(cell) + board.place(dungeon.beside[cell][side])) / 2
end

local function square(path: string, at: vector)
	draw.image(path, at.x - CELL / 2, at.y - CELL / 2, { width = CELL })
end

-- About 0, 0, with its entry mark at the bottom.
function board.tile(card: any, size: number)
	draw.image(card.picture, -size / 2, -size / 2, { width = size })
	local tint = if card.red then "#f03028" else "#fff6e0"
	draw.image("art/maze/mark.svg", 0, size * 0.27, { width = size * 0.27, align = "centre", tint = tint })
end

-- `face` is "down", "cold" or "dragon".
function board.marker(x: number, y: number, radius: number, face: string, label: string)
	if face == "dragon" then
		draw.circle(x, y, radius * 1.3, { fill = "#ff6a20", blur = radius * 0.8 })
		draw.circle(x, y, radius, { fill = "#5a1410", stroke = "#ffd060", width = 1.5 })
		marks.icon("flame", x, y, radius * 1.55)
	elseif face == "cold" then
		draw.circle(x, y, radius, { fill = "#1c1826", stroke = "#575068", width = 1.5 })
		marks.label(label, x, y, radius * 1.05, "#6f6882")
	else
		local brass: DrawGradient = { from = "#f7d57a", to = "#a8701c" }
		draw.circle(x, y, radius, { fill = brass, stroke = "#3a2208", width = 1.5 })
		marks.label(label, x, y, radius * 1.15, "#3a2208")
	end
end

-- All that is printed on the board.
function board.ground()
	draw.image("art/maze/frame.svg", 0, 0, { width = SIZE })
	for cell in dungeon.beside do
		if dungeon.cell_at(dungeon.x[cell], dungeon.y[cell]) == cell then
			square(if dungeon.is_gate[cell] then "art/maze/gate.svg" else "art/maze/floor.svg", board.place(cell))
		end
	end
	local corner, size = board.place(dungeon.deep_cell(1, 1)), dungeon.depths_size
	local box: DrawPicture = { width = size[1] * CELL, height = size[2] * CELL }
	draw.image("art/maze/depths.svg", corner.x - CELL / 2, corner.y - CELL / 2, box)
end

function board.marker_place(axis: number, line: number): vector
	local at = board.place(dungeon.deep_cell(line, 1))
	return if axis == 1
		then vector.create(at.x, MARGIN / 2)
		else vector.create(MARGIN / 2, board.place(dungeon.deep_cell(1, line)).y)
end

local function may_hold_lair(view: State, axis: number, line: number): boolean
	return if view.lair[axis] == 0 then view.markers[axis][line] == 0 else view.lair[axis] == line
end

local function draw_clues(view: State, age: number)
	for axis, markers in view.markers do
		for line, cell in markers do
			local at = board.marker_place(axis, line)
			local face = if cell == 0 then "down" elseif view.lair[axis] == line then "dragon" else "cold"
			local grown = if cell > 0 and cell == view.fresh then draw.ease("out_back", math.min(1, age / 0.5)) else 1
			board.marker(at.x, at.y, 12 * math.max(grown, 0.1), face, lair.line_name(axis, line))
		end
	end
	-- Embers glow wherever the lair may still be, and brighter the fewer such places are left.
	local places = {}
	for cell, lines in dungeon.lines do
		if lines and may_hold_lair(view, 1, lines[1]) and may_hold_lair(view, 2, lines[2]) then
			table.insert(places, board.place(cell))
		end
	end
	for number, at in places do
		local heat = math.min(0.9, 0.2 + 1.8 / #places) * (0.85 + 0.15 * math.sin(draw.time() * 2 + number))
		draw.circle(at.x, at.y, CELL * 0.2, { fill = draw.fade("#ff5a1c", heat), blur = CELL * 0.35 })
		draw.circle(at.x, at.y, 2, draw.fade("#ffd060", heat + 0.1))
	end
end

local function draw_tiles(view: State, age: number)
	for cell, laid in view.tiles do
		if laid < maze.LAIR then
			continue
		end
		local at, landed = board.place(cell), if cell == view.fresh then math.min(1, age / 0.35) else 1
		local card, heading = maze.tile(view, cell)
		local angle = (if card then (heading - 1) * 90 else 0) - 70 * (1 - draw.ease("out_cubic", landed))
		draw.push({ x = at.x, y = at.y, angle = angle, scale = 0.2 + 0.8 * draw.ease("out_back", landed) })
		if card then
			board.tile(card, CELL)
		else
			square("art/maze/lair.svg", vector.zero)
		end
		draw.pop()
	end
	for cell in view.tiles do
		local card, heading = maze.tile(view, cell)
		for side = 1, if card then 4 else 0 do
			if maze.is_open(view, cell, side) and not maze.has_way(card, heading, side) then
				local at, angle = board.edge(cell, side), (side - 1) * 90
				local style: DrawPicture = { width = CELL / 2, align = "centre", valign = "middle", angle = angle }
				draw.image("art/maze/passage.svg", at.x, at.y, style)
			end
		end
	end
end

-- A hero's figure, about the middle of its picture.
function board.figure(name: string, color: string)
	draw.ellipse(1, 19, 17, 6, { fill = "#000000b0", blur = 5 })
	draw.ellipse(0, 17, 16, 6, { fill = { from = color, to = draw.mix(color, "#000000", 0.5) } })
	draw.rect(-16, -21, 32, 38, { fill = "#140e18", radius = 5 })
	marks.face(name, -13, -18, 26, 32, color)
end

local function draw_hero(view: State, here: any, seat: number)
	local hero, sharing, place = view.heroes[seat], 0, 0
	for other_seat, other in view.heroes do
		if other.cell == hero.cell and other.status == "inside" then
			sharing += 1
			place += if other_seat < seat then 1 else 0
		end
	end
	local shift = vector.create(if sharing > 1 then (place / (sharing - 1) - 0.5) * CELL * 0.5 else 0, 0)
	local at = draw.tween(`hero {seat}`, board.place(hero.cell) + shift, 0.4, "in_out_cubic")
	local presence = draw.tween(`presence {seat}`, if hero.status == "inside" then 1 else 0, 1.4, "in_cubic")
	local hop = if seat == here.turn then math.abs(math.sin(draw.time() * 3)) * 3 else 0
	if hero.status == "dead" then
		draw.circle(at.x, at.y, 15, { fill = "#140e18c0", stroke = here.colors[seat], width = 2 })
		marks.icon("skull", at.x, at.y, 22)
	end
	draw.push({ x = at.x, y = at.y - hop, opacity = presence, scale = CELL / 60 * if sharing > 1 then 0.85 else 1 })
	board.figure(hero.name, here.colors[seat])
	if hero.barrier ~= "" and cards.named[hero.barrier].sort == "fence" then
		for bar = -18, 18, 9 do
			draw.line(bar, -22, bar, 21, "#14101a", 3.5)
			draw.line(bar, -22, bar, 21, "#aab6c6", 1.5)
		end
	elseif hero.barrier ~= "" then
		marks.face(hero.barrier, 8, 4, 16, 18, "#14101a")
	end
	draw.pop()
end

-- Wounds, healing and gold rise from a hero, and fire bursts from the lair.
local function draw_news(view: State, here: any)
	local rises = 0
	for _, line in here.told do
		local gain = line.gold or line.heals
		if line.woke then
			local at = board.place(dungeon.deep_cell(view.lair[1], view.lair[2]))
			draw.particles("fire", at.x, at.y, { age = here.age })
		elseif (line.wounds or (gain or 0) > 0) and here.age < 2 then
			local at = board.place(view.heroes[line.player].cell) - vector.create(0, 18 + here.age * 12 + rises * 22)
			draw.push({ x = at.x, y = math.max(at.y, 12), opacity = math.min(1, 4 - here.age * 2) })
			draw.rect(-31, -11, 62, 22, { fill = "#140e18e0", radius = 11 })
			marks.icon(if line.gold then "coin" else "heart", -19, 0, 16)
			marks.label(if gain then `+{gain}` else `−{line.wounds}`, 9, 0, 15, if gain then "#b8f0a0" else "#ff8a80")
			draw.pop()
			rises += 1
		end
	end
end

function board.draw(view: State, here: any)
	board.ground()
	draw_clues(view, here.age)
	draw_tiles(view, here.age)
	for seat, hero in view.heroes do
		if hero.name ~= "" then
			draw_hero(view, here, seat)
		end
	end
	for _, move in here.moves do
		local side = table.find(dungeon.SIDES, string.match(move, "search (%a+)") or "")
		if side then
			local at = board.edge(view.heroes[view.seat].cell, side)
			draw.circle(at.x, at.y, 11, "#140e18")
			marks.icon("search", at.x, at.y, 16)
		end
	end
	draw_news(view, here)
end

return board
