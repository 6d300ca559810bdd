--!strict
local campaign = require("@kit/campaign")
local look = require("../lib/look")
local rays = require("../lib/rays")
local scarf = require("../lib/scarf")
local sheet = require("@kit/screens/sheet")
local ui = require("@kit/ui")

local function logo(x: number, y: number, width: number)
	draw.image("art/logo.svg", x, y, { width = width })
end

return ui.screen({
	look = look,

	on_start = function()
		sound.music("title")
	end,

	draw = function()
		sheet.backdrop(look)
		local size = screens.size()
		draw.push({ x = size.x * 0.64, y = size.y - 250, scale = 3 })
		rays(17, -33, -17, 0.8)
		draw.image("art/crag.svg", -110, 0)
		draw.push({ y = -20 })
		scarf(vector.create(7, 2), 1, "red")
		draw.sprite("player", 0, 0)
		draw.pop()
		draw.pop()
	end,

	view = function(): any
		return ui.layers({
			ui.column({
				ui.canvas(112, logo),
				ui.text(words("Carry the last lamp to the lighthouse."), { size = 20, muted = true }),
				ui.space(14),
				campaign.continue_button(),
				campaign.play_button(),
				sheet.opener(words("Levels"), "levels"),
				sheet.opener(words("Options"), "options"),
				ui.button(words("Quit"), screens.quit, { id = "quit" }),
				width = 400,
				anchor = { 0.1, 0.45 },
			}),
		})
	end,
})
