--!strict
-- Small things that every part of the table draws: icons, labels, dice and faces.
local cards = require("../lib/cards")

local ICONS: { [string]: string } = {
	agility = "art/icons/agility.svg",
	cloud = "art/icons/cloud.svg",
	coin = "art/icons/coin.svg",
	d12 = "art/icons/d12.svg",
	flame = "art/icons/flame.svg",
	heart = "art/icons/heart.svg",
	might = "art/icons/might.svg",
	moon = "art/icons/moon.svg",
	ring = "art/icons/ring.svg",
	search = "art/icons/search.svg",
	skull = "art/icons/skull.svg",
	sun = "art/icons/sun.svg",
	wits = "art/icons/wits.svg",
}

local marks = { GOLD = "#f5c24a", CREAM = "#fbf0da", MUTED = "#bfaec4", INK = "#2a1c20" }

function marks.icon(name: string, x: number, y: number, size: number)
	draw.image(ICONS[name], x, y, { width = size, align = "centre", valign = "middle" })
end

-- Bold, about its middle unless `align` says otherwise.
function marks.label(text: string | number, x: number, y: number, size: number, color: string, align: any?)
	draw.text(text, x, y, { size = size, bold = true, color = color, align = align or "centre", valign = "middle" })
end

-- The middle of a card's picture, which is 120 by 90, in a frame.
function marks.face(name: string, x: number, y: number, width: number, height: number, color: string)
	local across = 70 * width / height
	local part = { 60 - across / 2, 6, across, 70 }
	draw.rect(x - 2, y - 2, width + 4, height + 4, { fill = color, radius = 4 })
	draw.image(cards.named[name].picture, x, y, { width = width, height = height, part = part })
end

function marks.d12(value: number, size: number)
	draw.circle(0, 3, size / 2, { fill = "#00000090", blur = 8 })
	marks.icon("d12", 0, 0, size * 1.12)
	marks.label(value, 0, 1, size * 0.42, "#fff6e0")
end

function marks.sun_die(face: string, size: number)
	local half, blue = size * 0.44, { from = "#4664b0", to = "#222c60" } :: DrawGradient
	draw.circle(0, 3, size / 2, { fill = "#00000090", blur = 8 })
	draw.rect(-half, -half, half * 2, half * 2, { fill = blue, radius = size * 0.18, stroke = "#8ea4e0", width = 1.5 })
	marks.icon(face, 0, 0, size * 0.68)
end

return marks
