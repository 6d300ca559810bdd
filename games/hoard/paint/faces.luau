--!strict
-- The faces and backs of cards, for the screen and for print.
local cards = require("../lib/cards")
local dice = require("../lib/dice")
local marks = require("./marks")
local ui = require("@kit/ui")

local WIDTH, HEIGHT, INK = 146, 206, marks.INK
local COLORS: { [string]: string } = {
	heroes = "#2f4f86",
	rings = "#57368c",
	rooms = "#8c2c30",
	monsters = "#3d5c2c",
	treasures = "#8f5c10",
	dragon = "#4a1c34",
}

local faces = { WIDTH = WIDTH, HEIGHT = HEIGHT, STATS = { "might", "agility", "wits" } }
local BODIES: { [string]: (card: any) -> () } = {}

local function write(text: string, top: number)
	ui.fit(text, 9, top, WIDTH - 18, HEIGHT - 8 - top, { size = 13, color = INK, wrap = WIDTH - 18 })
end

local function badge(icon: string, value: string | number, x: number, y: number, width: number)
	draw.rect(x, y - 10, width, 20, { fill = "#1a1220e0", radius = 10 })
	marks.icon(icon, x + 11, y, 16)
	marks.label(value, x + (width + 16) / 2, y, 13, marks.CREAM)
end

local function corner(text: string)
	local width = draw.measure(text, { size = 10, bold = true })
	draw.rect(WIDTH - 18 - width, 31, width + 10, 15, { fill = "#1a1220d0", radius = 7 })
	marks.label(text, WIDTH - 13, 38.5, 10, marks.CREAM, "right")
end

function BODIES.heroes(card: any)
	local is_whole = card.health == card.most_health
	local health = if is_whole then `{card.health}` else `{card.health}/{card.most_health}`
	badge("heart", health, 8, 41, if is_whole then 40 else 54)
	if card.ring then
		marks.icon("ring", WIDTH - 18, 42, 20)
	end
	for place, stat in faces.STATS do
		badge(stat, card[stat], place * 44 - 35, 134, 40)
	end
	write(card.text, 147)
end

function BODIES.rings(card: any)
	local gem: DrawPicture = { width = 46, align = "centre", valign = "middle", tint = card.gem }
	draw.image("art/icons/gem.svg", WIDTH / 2, 58, gem)
	corner(card.use)
	write(card.text, 133)
end

function BODIES.treasures(card: any)
	marks.icon("coin", 44, 165, 34)
	marks.label(card.gold, 66, 165, 28, INK, "left")
end

function BODIES.rooms(card: any)
	corner(card.sort)
	if card.gold then
		BODIES.treasures(card)
	else
		write(card.text, 133)
	end
end

function BODIES.dragon(card: any)
	write(card.text, 133)
end

function BODIES.monsters(card: any)
	badge("heart", card.health, 8, 118, 36)
	badge("might", card.power, 55, 118, 36)
	badge("skull", card.harm, 102, 118, 36)
	for row, choice in { "attack", "wait", "run" } do
		local y, face = 125 + row * 15.5, dice.SUN_FACES[row * 2]
		draw.text(choice, 9, y, { size = 10.5, color = "#6a5648", valign = "middle" })
		marks.label(card[choice], 43, y, 10.5, INK, "left")
		marks.icon(face, 97, y, 14)
		marks.label(card[face], 106, y, 10.5, INK, "left")
	end
	draw.line(87, 135, 87, 178, "#2a1c2040", 1)
	marks.icon("coin", 16, 190, 14)
	marks.label(card.reward, 26, 190, 11, INK, "left")
	if card.trophy then
		marks.label(`Trophy: +1 {card.trophy}`, WIDTH - 9, 190, 10.5, "#7a2020", "right")
	end
end

local function blank(set: string)
	local color = COLORS[set]
	local shaded: DrawGradient = { from = draw.mix(color, "#ffffff", 0.12), to = draw.mix(color, "#000000", 0.35) }
	draw.rect(0, 0, WIDTH, HEIGHT, { fill = shaded, radius = 8, stroke = "#d9ab54", width = 1.5 })
end

local function front(name: string)
	local set, paper = cards.set_of[name], { from = "#fbf0d6", to = "#e3cfa4" } :: DrawGradient
	blank(set)
	ui.fit(name, 8, 3, WIDTH - 16, 24, { size = 16, bold = true, color = "#fff6e0" })
	draw.image(cards.named[name].picture, 5, 28, { width = 136 })
	draw.rect(5, 130, 136, HEIGHT - 135, { fill = paper, radius = 3 })
	draw.rect(5, 28, 136, 103, { stroke = "#d9ab54", width = 1 })
	BODIES[set](cards.named[name])
end

local function back(set: string)
	blank(set)
	draw.rect(9, 9, WIDTH - 18, HEIGHT - 18, { stroke = "#d9ab5480", radius = 5 })
	draw.image("art/icon.svg", WIDTH / 2, HEIGHT / 2, { width = 96, align = "centre", valign = "middle" })
end

-- From its top left corner.
function faces.flat(name: string, width: number)
	draw.push({ scale = width / WIDTH })
	front(name)
	draw.pop()
end

-- About its middle. It is dealt face down, and opens from the middle as `turned` goes from 0 to 1.
function faces.card(name: string, x: number, y: number, width: number, turned: number?)
	local share = draw.ease("in_out_sine", math.clamp(turned or 1, 0, 1))
	local showing, lift = math.abs(share * 2 - 1) * WIDTH, 1 + 0.08 * math.sin(share * math.pi)
	draw.push({ x = x, y = y, scale = width / WIDTH * lift })
	draw.rect(-showing / 2, 4 - HEIGHT / 2, showing, HEIGHT, { fill = "#000000a0", radius = 8, blur = 10 })
	draw.push({ x = -WIDTH / 2, y = -HEIGHT / 2, clip = { (WIDTH - showing) / 2 - 1, -1, showing + 2, HEIGHT + 2 } })
	if share < 0.5 then
		back(cards.set_of[name])
	else
		front(name)
	end
	draw.pop()
	draw.pop()
end

return faces
