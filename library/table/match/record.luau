--!strict
-- The scores and the log: small at the table's side, and in full on a sheet.
local ui = require("@kit/ui")

-- What is shown, with the seats' names and colours.
export type Company = { shown: any, names: { string }, colors: { string }, look: any }

local record = { ROW = 34 }

local function color_of(company: Company, seat: number): string
	return company.colors[seat] or company.look.muted
end

function record.line(company: Company, line: any): string
	local values = table.clone(line)
	values.player, values.other = company.names[line.player or 0], company.names[line.other or 0]
	return words(line.text, values)
end

function record.scores(company: Company, on_press: () -> ()): any
	local shown, look = company.shown, company.look
	local function paint(x: number, y: number, width: number, _: number, state: any)
		for seat, score in shown.scores do
			local top, color = y + (seat - 1) * record.ROW, color_of(company, seat)
			local lit, tall = draw.tween(`seat {seat}`, if seat == shown.turn then 1 else 0, 0.2), record.ROW - 3
			local fill = draw.mix(draw.fade(look.button, 0.4 + 0.3 * state.glow), draw.fade(color, 0.4), lit)
			draw.rect(x, top, width, tall, { fill = fill, radius = 8, stroke = draw.fade(color, lit), width = 2 })
			draw.circle(x + 17, top + tall / 2, 8, { fill = color, stroke = "#ffffff90", width = 1.5 })
			local style = { size = 18, color = look.text, font = look.font, bold = seat == shown.seat, align = "left" }
			ui.fit(company.names[seat] or "", x + 34, top, width - 120, tall, style)
			local counted = math.round(draw.tween(`score {seat}`, score, 0.5))
			ui.fit(`{counted}`, x + width - 86, top, 74, tall, { size = 20, bold = true, color = look.text, align = "right" })
		end
	end
	return ui.canvas(#shown.scores * record.ROW, paint, { id = "scores", on_press = on_press })
end

function record.log(company: Company, height: number, on_press: () -> ()): any
	local shown, look = company.shown, company.look
	local function paint(x: number, y: number, width: number, _: number, state: any)
		draw.rect(x, y, width, height, { fill = look.track, radius = 10, stroke = draw.fade(look.accent, state.glow * 0.5) })
		draw.push({ clip = { x, y + 4, width, height - 8 } })
		local bottom = y + height - 4
		for position = #shown.log, 1, -1 do
			local line = shown.log[position]
			local color = if line.made == shown.made then look.text else look.muted
			local text, style = record.line(company, line), { size = 15, color = color, wrap = width - 28, font = look.font }
			local _, tall = draw.measure(text, style :: any)
			bottom -= tall + 4
			draw.rect(x + 8, bottom + 3, 3, tall - 5, { fill = color_of(company, line.player or 0), radius = 1.5 })
			draw.text(text, x + 18, bottom, style :: any)
			if bottom < y then
				break
			end
		end
		draw.pop()
	end
	return ui.canvas(height, paint, { id = "log", on_press = on_press })
end

-- The latest line comes first.
function record.whole_log(company: Company): any
	local lines: any = { gap = 4, height = 440, id = "whole log" }
	for position = #company.shown.log, 1, -1 do
		table.insert(lines, ui.text(record.line(company, company.shown.log[position]), { size = 18, align = "left" }))
	end
	return ui.list(lines)
end

local function sum_line(text: string, points: number, style: any, look: any): any
	return ui.canvas(style.size * 1.5, function(x: number, y: number, width: number, height: number)
		local color = style.color or look.text
		ui.fit(text, x, y, width - 56, height, { size = style.size, bold = style.bold, color = color, align = "left" })
		ui.fit(`{points}`, x + width - 52, y, 52, height, { size = style.size, bold = style.bold, color = color, align = "right" })
	end)
end

-- Each seat's score as a sum, two seats to a row.
function record.tallies(company: Company): any
	local shown, look, rows = company.shown, company.look, { gap = 18, id = "tallies" } :: any
	local longest = 0
	for _, tally in shown.tallies do
		longest = math.max(longest, #tally)
	end
	for seat, score in shown.scores do
		local color = draw.mix(color_of(company, seat), look.text, 0.35)
		local lines: any = { sum_line(company.names[seat] or "", score, { size = 22, bold = true, color = color }, look), gap = 0 }
		for position = 1, longest do
			local part = shown.tallies[seat][position]
			local line = part and sum_line(words(part.text or part[1]), part.points or part[2], { size = 17 }, look)
			table.insert(lines, line or ui.space(17 * 1.5))
		end
		local row = (seat + 1) // 2
		rows[row] = rows[row] or ui.row({ [2] = #shown.scores > 1 and ui.column({}), gap = 40 })
		rows[row][2 - seat % 2] = ui.column(lines)
	end
	return ui.list(rows)
end

function record.verdict(company: Company): string
	local names = {}
	for position, seat in company.shown.winners do
		names[position] = company.names[seat]
	end
	if #names == 0 then
		return words("Nobody wins")
	end
	local values = { name = table.concat(names, ", ") }
	return if #names == 1 then words("{name} wins", values) else words("A tie: {name}", values)
end

return record
