--!strict
local look = require("../lib/look")
local progress = require("@kit/progress")
local record = require("../lib/record")
local sheet = require("@kit/screens/sheet")
local ui = require("@kit/ui")

local COLUMNS = 5

local function card(name: string, number: number): any
	local open = progress.is_open(name)
	local function start()
		progress.start(name)
	end
	local function face(x: number, y: number, width: number, height: number, ink: string)
		local best = save.times[name]
		draw.text(number, x + 16, y + 8, { size = 32, bold = true, color = ink })
		draw.text(if best then progress.clock(best) else "", x + width - 14, y + 18, { size = 17, color = ink, align = "right" })
		ui.fit(words(levels.title(name)), x + 16, y + 48, width - 28, 30, { size = 21, color = ink, align = "left" })
		if open then
			record.draw(record.orbs(name), x + 52, y + height - 26, 26)
		else
			draw.arc(x + 27, y + height - 29, 7, 180, 360, { stroke = ink, width = 3 })
			draw.rect(x + 18, y + height - 29, 18, 14, { fill = ink, radius = 3 })
		end
	end
	return ui.button("", start, { id = name, height = 128, disabled = not open, focus = name == save.level, draw_over = face })
end

return sheet.screen(look, words("Levels"), 1080, function(): any
	local rows: { any } = {}
	local all = levels.list()
	for first = 1, #all, COLUMNS do
		local row = {}
		for number = first, first + COLUMNS - 1 do
			table.insert(row, if all[number] then card(all[number], number) else ui.space())
		end
		table.insert(rows, ui.row(row))
	end
	return ui.list(rows)
end)
