--!strict
-- The cake, its stand and the cherry. y is 0 at the plate.
local tower = require("./tower")

local HEIGHT = tower.LAYER_HEIGHT
-- Sponge, filling and icing.
local FLAVOURS = {
	{ "#f3c98b", "#e8546f", "#ffa3bd" },
	{ "#7a4a36", "#f7e3c8", "#fff6ea" },
	{ "#ffe29a", "#f59e42", "#ffd447" },
	{ "#5f3a2e", "#3f251d", "#8fe3c0" },
	{ "#f3c98b", "#6f54c9", "#bfa8ff" },
	{ "#c2414f", "#fff1e6", "#fff6ea" },
	{ "#e9b872", "#8a5233", "#6b3d2c" },
	{ "#ffe9c2", "#4d9be6", "#9fd8ff" },
}
local SPRINKLES = { "#ff5d8f", "#4cc9f0", "#ffd447", "#ffffff", "#6fdc8c" }
local DRIP_SPACING = 25

local cake = {}

-- Its middle is at x and its bottom at y. `number` chooses the flavour.
function cake.layer(x: number, y: number, width: number, number: number)
	local flavour = FLAVOURS[(number - 1) % #FLAVOURS + 1]
	local sponge, icing, left, top = flavour[1], flavour[3], x - width / 2, y - HEIGHT
	local shade: DrawGradient = { from = sponge, to = draw.mix(sponge, "#3a1530", 0.28) }
	draw.rect(left, top, width, HEIGHT, { fill = shade, radius = math.min(8, width / 2) })
	draw.rect(left, top + 29, width, 6, flavour[2])
	draw.rect(left - 2, top - 1, width + 4, 15, { fill = icing, radius = math.min(7, width / 2) })
	local drips = width // DRIP_SPACING
	for drip = 1, drips do
		local at = left + width * (drip - 0.5) / drips
		draw.rect(at - 7, top + 5, 14, 13 + 15 * draw.random(number, drip), { fill = icing, radius = 7 })
		local lean = draw.random(drip, number) * 8 - 4
		draw.line(at + 6, top + 7 + lean / 2, at + 11, top + 7 - lean / 2, SPRINKLES[(drip + number) % #SPRINKLES + 1], 3)
	end
	if width > 30 then
		draw.line(left + 8, top + 3, left + width * 0.3, top + 3, "#ffffff70", 2.5)
	end
end

function cake.stand()
	draw.image("art/stand.svg", -210, -2)
end

-- It stands at x, y. `mood` is an animation of art/cherry.sprite.
function cake.cherry(x: number, y: number, mood: string, lean: number)
	draw.push({ x = x, y = y + 2, angle = lean })
	draw.sprite("cherry", 0, 0, { animation = mood, valign = "bottom" })
	draw.pop()
end

return cake
