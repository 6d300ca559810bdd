--!strict
local hud = require("../lib/hud")
local look = require("../lib/look")
local progress = require("@kit/progress")
local sheet = require("@kit/screens/sheet")
local ui = require("@kit/ui")

local EMBLEMS = { "guard", "laundry", "candles", "camera", "cart", "dog", "searchlight", "laser" }

local function card(name: string, number: number): any
	local open, best = progress.is_open(name), save.times[name]
	local function face(x: number, y: number, width: number, _: number, ink: string)
		draw.sprite(EMBLEMS[number] or "moonstone", x + width / 2, y + 96, { scale = 0.75, tint = if open then "#ffffff" else "ink" })
		draw.text(number, x + 14, y + 8, { size = 26, bold = true, color = ink })
		ui.fit(words(levels.title(name)), x + 10, y + 112, width - 20, 28, { size = 20, bold = true, color = ink })
		if best then
			hud.purses(x + 60, y + 162, 28, save.purses[name] or 0)
			draw.text(progress.clock(best), x + width - 18, y + 162, { size = 18, color = ink, align = "right", valign = "middle" })
		end
	end
	return ui.button("", function()
		progress.start(name)
	end, { id = name, height = 192, disabled = not open, focus = name == save.level, draw_over = face })
end

return sheet.screen(look, words("Levels"), 980, function(): any
	local rows, row = {}, {}
	for number, name in levels.list() do
		table.insert(row, card(name, number))
		if #row == 4 or number == #levels.list() then
			table.insert(rows, ui.row(row))
			row = {}
		end
	end
	return ui.list(rows)
end)
