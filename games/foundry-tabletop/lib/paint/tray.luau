--!strict
-- The strip beneath the board: Hester's sheet, the die, the deck and the factory's pieces.
local board = require("./board")
local cards = require("./cards")
local constants = require("../rules/constants")
local deck = require("@kit/table/deck")
local events = require("../rules/events")
local kit_pieces = require("@kit/table/pieces")
local pieces = require("../rules/pieces")

local TOP, SHEET, DIE, DECK, PIECES = 568, 6, 266, 306, 493
-- The seconds for which the die tumbles, a card turns over, and a card shows before the next covers it.
local TUMBLE, FLIP, READ = 0.35, 0.3, 1.1

local tray = {}

function tray.piece_centre(enemy: number): vector
	return vector.create(PIECES + (enemy - 1) * (cards.PIECE.x + 4), TOP) + cards.PIECE / 2
end

local function label(text: string, x: number, y: number, color: string, align: any)
	draw.text(text, x, y, { size = 13, bold = true, color = color, align = align })
end

local function icons(picture: string, count: number, out_of: number, y: number)
	local gap = math.min(19, 146 / out_of)
	for index = out_of, 1, -1 do
		local lit = draw.tween(`{picture} {index}`, if index <= count then 1 else 0, 0.6)
		local at = vector.create(71 + (index - 0.5) * gap, y)
		draw.push({ tint = draw.mix("#403020", "#ffffff", lit) })
		board.picture(picture, at, 16 + lit * 2, 0, 0.3 + lit * 0.7)
		draw.pop()
	end
end

local function sheet(view: any)
	local hester = pieces.explorer
	draw.push({ x = SHEET, y = TOP })
	local paper: DrawGradient = { from = "paper", to = "#d8c8a6" }
	draw.rect(0, 0, 224, 146, { fill = paper, radius = 7 })
	local sky: DrawGradient = { from = "#5fb8ae", to = "#174a4a", radial = true }
	draw.rect(4, 4, 62, 70, { fill = sky, radius = 4 })
	draw.rect(4, 4, 62, 17, { fill = "#14524e", radius = 4 })
	draw.text(hester.name, 35, 5, { size = 12, bold = true, align = "centre" })
	board.picture("art/flyer.svg", vector.create(35, 47), 58)
	cards.rating("art/cards/move.svg", `+{hester.move}`, 0, vector.create(21, 85))
	cards.rating("art/cards/damage.svg", hester.damage + view.charge, view.charge, vector.create(49, 85))
	cards.zone(hester, vector.create(35, 127))

	local hours_left = constants.HOURS - view.hour
	label("Health", 72, 6, "ink")
	label(`{view.health} of {view.most_health}`, 217, 6, "ink", "right")
	icons("art/cards/heart.svg", view.health, view.most_health, 35)
	label("Keys", 72, 54, "ink")
	label(`{view.keys} of {view.keys_needed}`, 217, 54, "ink", "right")
	icons("art/cards/key.svg", view.keys, view.keys_needed, 83)
	label("Hour", 72, 102, "ink")
	label(`{view.hour} of {constants.HOURS}`, 217, 102, if hours_left < 5 then "#c01808" else "ink", "right")
	draw.rect(72, 123, 145, 13, { fill = "#2a1d1440", radius = 4 })
	local heat: DrawGradient = {
		from = "#c8923a",
		to = draw.mix("#c8923a", "#d8250a", view.hour / constants.HOURS),
		angle = 0,
	}
	draw.rect(72, 123, 145 * draw.tween("hour", view.hour, 0.4) / constants.HOURS, 13, { fill = heat, radius = 4 })
	draw.pop()
end

local function die(view: any, table_now: any)
	local pips = {}
	for _, line in table_now.told do
		table.insert(pips, line.pips)
	end
	local is_second = #pips > 1 and table_now.age > READ
	local age = table_now.age - (if is_second then READ else 0)
	local tumbling = if #pips > 0 then math.max(0, 1 - age / TUMBLE) else 0
	draw.push({
		x = DIE,
		y = TOP + 36 - tumbling * 14,
		angle = tumbling * 300,
		opacity = if view.die > 0 then 1 else 0.25,
	})
	local face = if is_second then pips[#pips] elseif view.die > 0 then view.die else 1
	kit_pieces.die(0, 0, 44, if tumbling > 0 then math.floor(tumbling * 17) % 6 + 1 else face)
	draw.pop()
	local is_enemy = view.phase == "hunt" or view.phase == "patrol"
	local has_points = view.phase ~= "start" and view.phase ~= "over" and tumbling == 0
	local color = if is_enemy then "factory" else "explorer"
	draw.circle(DIE, TOP + 97, 23, {
		fill = "#0e0c0b",
		stroke = draw.fade(color, if has_points then 1 else 0.3),
		width = 3,
	})
	local style: DrawText = { size = 26, bold = true, color = "paper", align = "centre", valign = "middle" }
	draw.text(if has_points then view.points else "", DIE, TOP + 97, style)
	draw.text("movement", DIE, TOP + 126, { size = 12, color = "#c0ae90", align = "centre" })
end

-- The last card lies on the deck, and turns over as it is drawn.
local function pile(view: any, table_now: any)
	local name, age = view.card, math.huge
	local drawn = 0
	for _, line in table_now.told do
		if line.event and table_now.age >= drawn * READ then
			name, age = line.event, table_now.age - drawn * READ
			drawn += 1
		end
	end
	draw.push({ x = DECK + 3, y = TOP + 2 })
	cards.back()
	draw.pop()
	if name ~= "" then
		local turned = math.clamp((age - 0.1) / FLIP, 0, 1)
		local lift = math.sin(turned * math.pi)
		local half = cards.EVENT.x / 2 * math.abs(1 - 2 * turned)
		draw.push({
			x = DECK,
			y = TOP - lift * 18,
			clip = { cards.EVENT.x / 2 - half, 0, half * 2 + 0.1, cards.EVENT.y },
		})
		if turned < 0.5 then
			cards.back()
		else
			cards.event(events.cards.named[name])
		end
		draw.pop()
	end
	local note = `{deck.left(view.decks.events)} in the deck{if view.crippled > 0 then " · enemy crippled" else ""}`
	draw.text(note, DECK + cards.EVENT.x / 2, TOP + 135, { size = 11, color = "#c0ae90", align = "centre" })
end

local function reserve(view: any)
	for enemy, piece in pieces.enemies do
		local is_in_play, corner = enemy == view.enemy, tray.piece_centre(enemy) - cards.PIECE / 2
		local lit = draw.tween(`piece {enemy}`, if is_in_play then 1 else 0, 0.3)
		draw.push({ x = corner.x, y = corner.y - lit * 6 })
		draw.rect(-3, -3, cards.PIECE.x + 6, cards.PIECE.y + 6, { fill = draw.fade("factory", lit), radius = 9 })
		cards.piece(piece, {
			health = pieces.rating(view, enemy, "health"),
			move = if is_in_play then pieces.movement(view) else pieces.rating(view, enemy, "move"),
			damage = pieces.rating(view, enemy, "damage"),
		})
		local upgrade = events.cards.named[view.upgrades[enemy]]
		if upgrade then
			draw.circle(56, 62, 12, { fill = "paper", stroke = "#b23524", width = 2 })
			board.picture(upgrade.picture, vector.create(56, 62), 18)
		end
		if view.wrecked[enemy] then
			draw.rect(0, 0, cards.PIECE.x, cards.PIECE.y, { fill = "#140e0cc8", radius = 7 })
			label("Wrecked", cards.PIECE.x / 2, 40, "paper", "centre")
		end
		draw.pop()
	end
end

function tray.draw(view: any, table_now: any)
	local bench: DrawGradient = { from = "#3a271c", to = "#20150f" }
	draw.rect(0, TOP - 6, 940, 160, { fill = bench })
	sheet(view)
	die(view, table_now)
	pile(view, table_now)
	reserve(view)
end

return tray
