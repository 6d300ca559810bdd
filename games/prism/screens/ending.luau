--!strict
local campaign = require("@kit/campaign")
local look = require("../lib/look")
local rays = require("../lib/rays")
local record = require("../lib/record")
local sheet = require("@kit/screens/sheet")
local ui = require("@kit/ui")

local function leave()
	screens.reset("title")
end

local function line(label: string, value: string): any
	return ui.row({ ui.text(label, { align = "left", muted = true }), ui.text(value, { align = "right", bold = true, width = 140 }) })
end

return ui.screen({
	look = look,
	on_back = leave,

	on_start = function()
		screens.finish()
		sound.music("title")
	end,

	draw = function()
		sheet.backdrop(look)
		local size = screens.size()
		sheet.fill({ fill = { from = "#ffb08000", to = draw.fade("#ffb080", math.min(0.2 + draw.time() / 12, 0.5)) } })
		draw.push({ x = size.x * 0.74, y = size.y - 150, scale = 1.8 })
		for side = 0, 180, 180 do
			rays(0, -212, side + math.sin(draw.time() * 0.4) * 14, 0.9)
		end
		draw.image("art/lighthouse.svg", -50, -268)
		draw.image("art/crag.svg", -130, 0)
		draw.sprite("player", -62, -20, { animation = "win" })
		draw.particles("motes", 0, -200)
		draw.pop()
	end,

	view = function(): any
		local found, all = record.total()
		local farewell = if found == all
			then words("Every orb burns in the great lamp. It can be seen from three worlds at once.")
			else words("Red, green and blue are one light again. Some orbs are still out there in the dark.")
		return ui.layers({
			ui.column({
				ui.heading(words("The light is lit")),
				ui.text(farewell, { size = 21 }),
				line(words("Orbs"), `{found} / {all}`),
				line(words("Sum of best times"), campaign.total_time()),
				ui.button(words("Play again"), campaign.new_game, { id = "again" }),
				sheet.opener(words("Levels"), "levels"),
				ui.button(words("Title screen"), leave, { id = "title" }),
				panel = true,
				width = 480,
				anchor = { 0.1, 0.6 },
			}),
		})
	end,
})
