--!strict
-- Level select: a card for each level, with its best time. A level opens when the one before it is finished.
--   all_open  true to lock none
--   columns   3 by default
local progress = require("@kit/progress")
local sheet = require("@kit/screens/sheet")
local ui = require("@kit/ui")

local function padlock(x: number, y: number, color: string)
	draw.arc(x, y - 3, 8, 180, 360, { stroke = color, width = 3 })
	draw.rect(x - 10, y - 3, 20, 15, { fill = color, radius = 3 })
end

local function card(name: string, number: number, open: boolean, look: any): any
	local function start()
		progress.start(name)
	end
	local function caption(x: number, y: number, width: number, height: number, ink: string)
		local best = save.times[name]
		ui.fit(tostring(number), x, y + 10, width, 56, { size = 44, bold = true, font = look.font, color = ink })
		ui.fit(words(levels.title(name)), x + 12, y + 66, width - 24, 30, { size = 20, font = look.font, color = ink })
		if not open then
			padlock(x + width / 2, y + height - 24, ink)
		elseif best then
			local style = { size = 17, font = look.font, color = draw.fade(ink, 0.75) }
			ui.fit(words("Best {time}", { time = progress.clock(best) }), x + 12, y + height - 36, width - 24, 26, style)
		end
	end
	return ui.button("", start, { id = name, height = 144, disabled = not open, focus = name == save.level, draw_over = caption })
end

return function(given: { [string]: any }?): ScreenDeclaration
	local options = sheet.options(given, { "all_open", "columns" })
	local columns = options.columns or 3
	return sheet.screen(options.look, words("Levels"), 70 + columns * 220, function(): any
		local all, rows = levels.list(), {}
		for first = 1, #all, columns do
			local row = {}
			for number = first, first + math.min(columns, #all) - 1 do
				local name = all[number]
				local open = name and (options.all_open or progress.is_open(name))
				table.insert(row, if name then card(name, number, open == true, options.look) else ui.space())
			end
			table.insert(rows, ui.row(row))
		end
		return ui.list(rows)
	end)
end
