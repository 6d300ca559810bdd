--!strict
-- Draws the sea and what lies on it.
local deck = require("@kit/table/deck")
local pieces = require("@kit/table/pieces")
local sea = require("./sea")

local WIDTH, HEIGHT, CARD = 940, 560, vector.create(104, 146)

local painting = { WIDTH = WIDTH, HEIGHT = HEIGHT }

function painting.place(object: any): vector
	return object.at * math.min(WIDTH / sea.size.x, HEIGHT / sea.size.y)
end

function painting.hand_place(position: number): vector
	return vector.create(WIDTH / 2 + (position - 2) * (CARD.x + 14), HEIGHT + 80)
end

function painting.card(name: string, x: number, y: number, width: number, height: number)
	local card = sea.tricks.named[name]
	pieces.card(x, y, width, height, if card then { title = name, text = card.text, picture = card.picture } else { back = true })
end

-- `left` has the pearls on each island.
function painting.sea(left: { number }?)
	draw.rect(0, 0, WIDTH, HEIGHT, { fill = { from = "#2aa0bd", to = "#11587a", radial = true } })
	for wave = 1, 70 do
		local x, y = draw.random(wave, 1) * WIDTH, draw.random(wave, 2) * (HEIGHT - 20)
		draw.arc(x + math.sin(draw.time() + wave) * 4, y, 12, 40, 140, { stroke = "#ffffff30", width = 2 })
	end
	for _, route in sea.routes do
		local from, to = painting.place(route.from), painting.place(route.to)
		for dash = 3, 12 do
			local start, stop = from + (to - from) * (dash / 16), from + (to - from) * ((dash + 0.55) / 16)
			draw.line(start.x, start.y, stop.x, stop.y, "#e9fbffb0", 3)
		end
	end
	for number, island in sea.islands do
		local at = painting.place(island)
		draw.sprite("island", at.x, at.y - 8, { width = 132 })
		draw.text(island.name, at.x, at.y + 42, { size = 16, bold = true, color = "#ffffff", align = "centre" })
		for pearl = 0, (if left then left[number] else island.pearls) - 1 do
			draw.image("art/pearl.svg", at.x - 27 + pearl % 4 * 14, at.y - 4 + pearl // 4 * 11, { width = 13 })
		end
	end
end

local function draw_hand(view: any, seat: number)
	local pile = vector.create(110, HEIGHT + 80)
	painting.card("", pile.x, pile.y, CARD.x * 0.8, CARD.y * 0.8)
	pieces.token(pile.x + 40, pile.y + 50, 16, "#1c5570", deck.left(view.decks.tricks))
	for position = 1, 3 do
		local name = view.hands[seat] and view.hands[seat][position]
		local at = draw.tween(`card {position}`, if name then painting.hand_place(position) else pile, 0.4, "out_cubic")
		if name then
			painting.card(name, at.x, at.y, CARD.x, CARD.y)
		end
	end
end

function painting.table(view: any, here: any)
	painting.sea(view.left)
	draw.rect(0, HEIGHT, WIDTH, 720 - HEIGHT, { fill = { from = "#6b4526", to = "#45291a" } })
	for seat, island in view.boats do
		local berth = painting.place(sea.islands[island]) + vector.create(seat * 24 - 66, -30)
		local at = draw.tween(`boat {seat}`, berth, 0.5, "in_out_cubic")
		pieces.pawn(at.x, at.y, 15, here.colors[seat])
	end
	draw_hand(view, here.seat)
	local round = `Round {math.min(view.round, view.options.rounds)} of {view.options.rounds}`
	draw.text(round, 16, 12, { size = 22, bold = true, color = "#ffffff" })
	for _, line in here.told do
		if line.roll then
			local tumbling = 1 - draw.ease("out_cubic", here.age / 0.5)
			draw.push({ x = 810 + tumbling * 80, y = HEIGHT + 80, angle = tumbling * 300 })
			pieces.die(0, 0, 64, line.roll)
			draw.pop()
		elseif line.card then
			painting.card(tostring(line.card), 810, HEIGHT + 80, CARD.x, CARD.y)
		end
	end
end

return painting
