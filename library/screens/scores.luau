--!strict
-- The ten best of each board, side by side.
--   boards  each a board's name and its heading: { { "endless", words("Endless") } }
local sheet = require("@kit/screens/sheet")
local ui = require("@kit/ui")

local ROWS = 10

return function(given: { [string]: any }?): ScreenDeclaration
	local options = sheet.options(given, { "boards" })
	local look, boards = options.look, options.boards or { { "best" } }

	local function column(board: { string }): any
		local list = scores.list(board[1])
		local rows = ui.canvas(ROWS * 35, function(x: number, y: number, width: number, height: number)
			for place = 1, ROWS do
				local entry, top = list[place], y + (place - 1) * height / ROWS
				local color = if not entry then look.muted elseif place == 1 then look.accent else look.text
				local function cell(text: string | number, at: number, align: string)
					local style: DrawText = { size = 21, bold = place == 1, font = look.font, color = color, align = align }
					draw.text(text, x + at, top + 3, style)
				end
				draw.rect(x, top, width, height / ROWS - 3, { fill = draw.fade(look.button, 0.55), radius = 9 })
				cell(place, 36, "right")
				cell(if entry then entry.name else "", 52, "left")
				cell(if entry then entry.score else "–", width - 14, "right")
			end
		end)
		return ui.column({ board[2] ~= nil and ui.text(words(board[2]), { bold = true }), rows, gap = 6 })
	end

	return sheet.screen(look, words("Best scores"), 140 + 340 * #boards, function(): any
		local columns: { [any]: any } = { gap = 24 }
		for _, board in boards do
			table.insert(columns, column(board))
		end
		return ui.row(columns)
	end)
end
