--!strict
-- The cards and the pieces, for the screen and for print. Each is drawn from its top left corner, at one size.
local board = require("./board")
local ui = require("@kit/ui")

type Ratings = { health: number, move: number, damage: number }

local COLORS = { blank = "#6f6a64", heal = "#3f8f56", boon = "#23828a", bane = "#b23524" }

local cards = { EVENT = vector.create(176, 132), PIECE = vector.create(70, 146) }

local function stock(size: vector, fill: string)
	local paper: DrawGradient = { from = fill, to = draw.mix(fill, "#6a4a20", 0.22) }
	draw.rect(0, 0, size.x, size.y, { fill = paper, radius = 7, stroke = "#00000080" })
end

function cards.back()
	local size = cards.EVENT
	stock(size, "paper")
	local shade: DrawGradient = { from = "#5a2f1c", to = "#241618", radial = true }
	draw.rect(5, 5, size.x - 10, size.y - 10, { fill = shade, radius = 4, stroke = "brass", width = 1.5 })
	board.picture("art/cog.svg", size / 2, 108, 0, 0.25)
	board.picture("art/icon.svg", size / 2, 66)
end

function cards.event(card: any)
	local size, color = cards.EVENT, COLORS[card.sort]
	stock(size, "paper")
	local band: DrawGradient = { from = draw.mix(color, "#ffffff", 0.15), to = draw.mix(color, "#000000", 0.25) }
	draw.rect(5, 5, size.x - 10, 26, { fill = band, radius = 4 })
	ui.fit(card.name, 9, 5, size.x - 18, 26, { size = 15, bold = true, color = "#ffffff" })
	draw.circle(41, 79, 35, { fill = draw.fade(color, 0.22), stroke = draw.fade(color, 0.6), width = 1.5 })
	board.picture(card.picture, vector.create(41, 79), 62)
	draw.text(card.text, 82, 79, { size = 13, color = "ink", wrap = 89, valign = "middle" })
end

-- A piece on its base, about its middle. The base's point shows which way it faces.
function cards.figure(piece: any, at: vector, angle: number, radius: number)
	local color = if piece.role == "explorer" then "explorer" else "factory"
	draw.circle(at.x + 1, at.y + 3, radius + 1, { fill = "#000000a0", blur = 6 })
	draw.push({ x = at.x, y = at.y, angle = angle, scale = radius / 20 })
	local point = { vector.create(13, -12), vector.create(29, 0), vector.create(13, 12) }
	draw.polygon(point, { fill = color, stroke = "ink", width = 1.2 })
	draw.circle(0, 0, 21.5, "ink")
	draw.circle(0, 0, 20, { fill = draw.mix(color, "#ffffff", 0.55), stroke = color, width = 3 })
	board.picture(piece.picture, vector.zero, 42)
	draw.pop()
end

-- Its attack zone as a small plan, with the piece facing right.
function cards.zone(piece: any, at: vector)
	local SQUARE = 10
	local least, most = vector.zero, vector.zero
	for _, offset in piece.offsets do
		least, most = vector.min(least, offset), vector.max(most, offset)
	end
	local own = at - vector.create(least.y + most.y, least.x + most.x) * SQUARE / 2
	for _, offset in piece.offsets do
		local style: DrawStyle = { fill = "#e0553a", stroke = "#7a2010", radius = 1.5 }
		draw.rect(own.x + (offset.y - 0.5) * SQUARE, own.y + (offset.x - 0.5) * SQUARE, SQUARE - 1, SQUARE - 1, style)
	end
	draw.polygon({ own + vector.create(-4.5, -5), own + vector.create(4, -0.5), own + vector.create(-4.5, 4) }, "ink")
end

-- A rating that a card has changed is coloured.
function cards.rating(icon: string, shown: number | string, change: number, at: vector)
	board.picture(icon, at, 15)
	local color = if change > 0 then "#c01808" elseif change < 0 then "#0c7a80" else "ink"
	draw.text(shown, at.x, at.y + 7, { size = 15, bold = true, color = color, align = "centre" })
end

function cards.piece(piece: any, ratings: Ratings)
	local size = cards.PIECE
	stock(size, "paper")
	local glow: DrawGradient = {
		from = if piece.role == "enemy" then "#c9b48e" else "#f0a860",
		to = "#6b5040",
		radial = true,
	}
	draw.rect(4, 4, size.x - 8, 70, { fill = glow, radius = 4 })
	draw.rect(4, 4, size.x - 8, 17, { fill = if piece.role == "explorer" then "#1c6f6a" else "#7a2418", radius = 4 })
	ui.fit(piece.name, 5, 4, size.x - 10, 17, { size = 12, bold = true, color = "#ffffff" })
	board.picture(piece.picture, vector.create(size.x / 2, 47), 52)
	cards.rating("art/cards/heart.svg", ratings.health, ratings.health - piece.health, vector.create(14, 85))
	cards.rating("art/cards/move.svg", ratings.move, ratings.move - piece.move, vector.create(35, 85))
	cards.rating("art/cards/damage.svg", ratings.damage, ratings.damage - piece.damage, vector.create(56, 85))
	cards.zone(piece, vector.create(size.x / 2, 127))
end

return cards
