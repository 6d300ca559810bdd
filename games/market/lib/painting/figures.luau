--!strict
-- The pieces, each drawn about its middle, for the screen and for paper.
local pieces = require("@kit/table/pieces")
local visitors = require("../visitors")

local CREAM, INK = "#fff6e2", "#3a2618"
local RANK_COLORS: { [string]: string } = { commoner = "#7d5630", noble = "#6d3fb0", ruler = "#b3261e" }

local figures = {
	COLORS = { "#e0483e", "#2f7fdc", "#12977a", "#9352d6" },
	NEUTRAL = "#8a8478",
	CREAM = CREAM,
	INK = INK,
	RANK_COLORS = RANK_COLORS,
}

function figures.label(text: string | number, x: number, y: number, size: number, color: string)
	draw.text(text, x, y, { size = size, bold = true, color = color, align = "centre", valign = "middle" })
end

function figures.plate(text: string, at: vector, size: number, fill: string, color: string)
	local width, height = draw.measure(text, { size = size, bold = true })
	local style: DrawStyle = { fill = fill, radius = height / 2, stroke = "#3a261899" }
	draw.rect(at.x - width / 2 - 6, at.y - height / 2 - 1, width + 12, height + 2, style)
	figures.label(text, at.x, at.y, size, color)
end

-- Without a value, its counter is bare.
function figures.stall(at: vector, scale: number, color: string, value: number?)
	draw.push({ x = at.x, y = at.y, scale = scale })
	draw.image("art/stall.svg", -20, -24)
	draw.image("art/awning.svg", -20, -24, { tint = color })
	if value then
		figures.label(value, 0, 7, 16, "#ffffff")
	end
	draw.pop()
end

function figures.picture(visitor: string): string
	return visitors.named[visitor].picture
end

-- It stands on `at`.
function figures.person(picture: string, at: vector, height: number)
	draw.image(picture, at.x, at.y + height * 0.12, { height = height, align = "centre", valign = "bottom" })
end

-- `turned` goes from 0, face up, to 1, face down.
function figures.marker(at: vector, radius: number, color: string, size: number, turned: number)
	local narrowed = math.abs(1 - 2 * turned)
	if narrowed < 0.9 then
		draw.ellipse(at.x, at.y - (1 - narrowed) * 8, radius * math.max(narrowed, 0.12), radius, color)
	elseif turned < 0.5 then
		pieces.token(at.x, at.y, radius, color, size)
	else
		local back = draw.mix(color, "#24160d", 0.72)
		draw.circle(at.x, at.y, radius, { fill = back, stroke = draw.fade(color, 0.5), width = 2 })
		figures.label(size, at.x, at.y, radius * 0.8, "#ffffff50")
	end
end

-- A visitor's card, 100 by 136 at a scale of 1.
function figures.card(visitor: string, at: vector, scale: number)
	local rank = visitors.rank[visitor]
	local color = RANK_COLORS[rank]
	draw.push({ x = at.x, y = at.y, scale = scale })
	draw.rect(-50, -68, 100, 136, { fill = CREAM, radius = 7, stroke = color, width = 2 })
	draw.rect(-44, -62, 88, 100, { fill = { from = "#bfe0ea", to = draw.mix(color, CREAM, 0.6) }, radius = 4 })
	figures.person(figures.picture(visitor), vector.create(0, 24), 92)
	figures.label(visitor, 0, 46, 13, INK)
	figures.label(rank, 0, 58, 11, color)
	draw.pop()
end

return figures
