--!strict
-- Draws what lies on a table, each about its middle.
local ui = require("@kit/ui")

-- `picture` is a path, and `back` shows the other side.
export type Card = { title: string?, text: string?, picture: string?, color: string?, back: boolean? }

local PIPS = {
	{ 5 },
	{ 3, 7 },
	{ 3, 5, 7 },
	{ 1, 3, 7, 9 },
	{ 1, 3, 5, 7, 9 },
	{ 1, 3, 4, 6, 7, 9 },
}
local PAPER, INK, SHADOW = "#fbf3df", "#33291d", "#00000066"

local pieces = {}

function pieces.card(x: number, y: number, width: number, height: number, card: Card)
	local color, unit = card.color or "#3d6c8f", width / 20
	local left, top, inner = x - width / 2, y - height / 2, width - unit * 2
	draw.rect(left, top + unit * 0.5, width, height, { fill = SHADOW, radius = unit * 1.4, blur = unit * 1.5 })
	draw.rect(left, top, width, height, { fill = PAPER, radius = unit * 1.4 })
	local shaded: DrawGradient = { from = draw.mix(color, "#ffffff", 0.15), to = draw.mix(color, "#000000", 0.25) }
	if card.back then
		draw.rect(left + unit, top + unit, inner, height - unit * 2, { fill = shaded, radius = unit * 0.8 })
		for ring = 1, 3 do
			draw.circle(x, y, unit * 2 * ring, { stroke = draw.fade(PAPER, 0.8 - ring * 0.2), width = unit * 0.5 })
		end
		return
	end
	local band, below = unit * 4, top + unit * 5.5
	draw.rect(left + unit, top + unit, inner, band, { fill = shaded, radius = unit * 0.8 })
	local title = { size = unit * 2.6, bold = true, color = "#ffffff" }
	ui.fit(card.title or "", left + unit * 1.5, top + unit, inner - unit, band, title)
	if card.picture then
		local side = math.min(inner, height * 0.42)
		draw.image(card.picture, x, below, { height = side, align = "centre" })
		below += side
	end
	local text = { size = unit * 2, color = INK, wrap = inner - unit }
	ui.fit(card.text or "", left + unit * 1.5, below, inner - unit, top + height - unit - below, text)
end

-- Up to six sides it has pips, and with more a numeral.
function pieces.die(x: number, y: number, size: number, value: number, sides: number?)
	local half, face = size / 2, { from = "#ffffff", to = "#dcd5c4" } :: DrawGradient
	draw.circle(x, y + size * 0.12, half * 1.05, { fill = SHADOW, blur = size * 0.2 })
	if (sides or 6) <= 6 and PIPS[value] then
		draw.rect(x - half, y - half, size, size, { fill = face, radius = size * 0.2 })
		for _, place in PIPS[value] do
			draw.circle(x + ((place - 1) % 3 - 1) * size * 0.26, y + ((place - 1) // 3 - 1) * size * 0.26, size * 0.09, INK)
		end
		return
	end
	local corners = {}
	for corner = 1, 5 do
		local angle = math.rad(corner * 72 - 90)
		corners[corner] = vector.create(x + math.cos(angle) * half * 1.15, y + math.sin(angle) * half * 1.15)
	end
	draw.polygon(corners, { fill = face, stroke = "#a39a85", width = size * 0.04 })
	draw.text(value, x, y + size * 0.03, { size = size * 0.52, bold = true, color = INK, align = "centre", valign = "middle" })
end

function pieces.pawn(x: number, y: number, radius: number, color: string)
	local dark, light = draw.mix(color, "#000000", 0.35), draw.mix(color, "#ffffff", 0.35)
	local turned: DrawStyle = { fill = { from = light, to = dark, angle = 0 } }
	draw.ellipse(x + radius * 0.15, y + radius * 0.85, radius, radius * 0.45, { fill = SHADOW, blur = radius * 0.3 })
	draw.ellipse(x, y + radius * 0.7, radius * 0.85, radius * 0.38, turned)
	local foot, neck = vector.create(radius * 0.75, 0), vector.create(radius * 0.22, 0)
	local low, high = vector.create(x, y + radius * 0.65), vector.create(x, y - radius * 0.5)
	draw.polygon({ low - foot, high - neck, high + neck, low + foot }, turned)
	draw.circle(x, y - radius * 0.75, radius * 0.52, { fill = { from = light, to = dark, angle = 50 } })
	draw.circle(x - radius * 0.17, y - radius * 0.92, radius * 0.13, { fill = "#ffffffb0", blur = radius * 0.08 })
end

function pieces.token(x: number, y: number, radius: number, color: string, label: (string | number)?)
	draw.circle(x, y + radius * 0.2, radius, { fill = SHADOW, blur = radius * 0.25 })
	draw.circle(x, y + radius * 0.1, radius, draw.mix(color, "#000000", 0.4))
	draw.circle(x, y, radius, { fill = { from = draw.mix(color, "#ffffff", 0.25), to = color } })
	draw.circle(x, y, radius * 0.8, { stroke = "#ffffff55", width = radius * 0.07 })
	if label then
		local style = { size = radius * 1.1, bold = true, color = "#ffffff" }
		ui.fit(tostring(label), x - radius * 0.75, y - radius, radius * 1.5, radius * 2, style)
	end
end

return pieces
