--!strict
local look = require("../lib/look")
local sheet = require("@kit/screens/sheet")
local title = require("@kit/screens/title")

local GLASS = { "art/red.svg", "art/orange.svg", "art/yellow.svg", "art/green.svg", "art/blue.svg", "art/violet.svg" }

-- An otter that juggles a pearl beneath a rainbow of glass.
local function juggler(x: number, offset: number)
	local floor, beat = screens.size().y - 92, (draw.time() / 1.4 + offset) % 1
	for row, picture in GLASS do
		for column = 0, 6 - row do
			draw.image(picture, x + (column - (7 - row) / 2) * 48, 330 - row * 31 + math.sin(draw.time() * 2 + column) * 2, { width = 48 })
		end
	end
	draw.sprite("otter", x, floor, { scale = 1.5, animation = if beat < 0.12 then "bat" else "idle" })
	draw.image("art/pearl.svg", x - 12, floor - 34 - 4 * beat * (1 - beat) * (floor - 364), { width = 24 })
end

return title({
	look = look,
	music = "lagoon",
	extra = function(): { any }
		return { sheet.opener(words("Best scores"), "scores") }
	end,
	draw = function()
		juggler(screens.size().x / 2 - 420, 0)
		juggler(screens.size().x / 2 + 420, 0.5)
	end,
})
