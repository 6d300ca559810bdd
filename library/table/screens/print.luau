--!strict
-- What `playproof print` writes. It lists the pieces in a field, and draws the one asked for as large as the window.
--   pieces  each { name, size, count, draw }, with `size` in millimetres
--   topics  the rules: each a heading and then its paragraphs
local sheet = require("@kit/screens/sheet")

local UNITS_A_MILLIMETRE = 4
-- This fits both A4 and Letter.
local PAGE = { 180, 245 }
local TITLE, HEADING, TEXT, INK = 40, 20, 14.5, "#1d1a16"
-- Pages are filled before any font is at hand, so this is generous: a letter's width, and a line's height.
local LETTER, LINE = 0.54, 1.3

type Paragraph = { text: string, size: number }

local function height_of(paragraph: Paragraph): number
	local lines = 0
	for _, line in string.split(paragraph.text, "\n") do
		lines += math.max(1, math.ceil(#line * LETTER * paragraph.size / (PAGE[1] * UNITS_A_MILLIMETRE)))
	end
	return (lines * LINE + 1) * paragraph.size
end

local function pages_of(topics: { { string } }): { { Paragraph } }
	local title: Paragraph = { text = screens.game_name(), size = TITLE }
	local pages, used = { { title } }, height_of(title)
	for _, topic in topics do
		for position, text in topic do
			local paragraph: Paragraph = { text = words(text), size = if position == 1 then HEADING else TEXT }
			-- A heading stays with its first paragraph.
			local follower = if position == 1 and topic[2] then height_of({ text = words(topic[2]), size = TEXT }) else 0
			if used + height_of(paragraph) + follower > PAGE[2] * UNITS_A_MILLIMETRE then
				table.insert(pages, {} :: { Paragraph })
				used = 0
			end
			table.insert(pages[#pages], paragraph)
			used += height_of(paragraph)
		end
	end
	return pages
end

local function draw_page(page: { Paragraph }, width: number)
	local y = 0
	for _, paragraph in page do
		local is_heading = paragraph.size > TEXT
		local style: DrawText = { size = paragraph.size, bold = is_heading, color = INK, wrap = width }
		local _, height = draw.measure(paragraph.text, style)
		y += if is_heading and y > 0 then paragraph.size * 0.6 else 0
		draw.text(paragraph.text, 0, y, style)
		y += height + paragraph.size * if is_heading then 0.25 else 0.5
	end
end

local function all_pieces(options: any): { any }
	local all: { any } = {}
	for _, page in if options.topics then pages_of(options.topics :: any) else {} do
		local function paint(width: number)
			draw_page(page, width)
		end
		table.insert(all, { name = words("Rules"), size = PAGE, is_page = true, draw = paint })
	end
	for _, piece in options.pieces or {} do
		table.insert(all, piece)
	end
	return all
end

return function(given: { [string]: any }?): ScreenDeclaration
	local options: any = sheet.options(given, { "pieces", "topics" })
	return screen({
		transition = "cut",
		fields = { piece = { type = "integer", min = 1, default = 1 }, pieces = { type = "list" } },

		on_start = function(self: any)
			for position, piece in all_pieces(options) do
				self.pieces[position] = { name = piece.name, size = piece.size, count = piece.count or 1, is_page = piece.is_page }
			end
		end,

		draw = function(self: any)
			sheet.fill("#ffffff")
			local piece, room = all_pieces(options)[self.piece], screens.size()
			if piece then
				local width, height = piece.size[1] * UNITS_A_MILLIMETRE, piece.size[2] * UNITS_A_MILLIMETRE
				draw.push({ scale = math.min(room.x / width, room.y / height) })
				piece.draw(width, height)
				draw.pop()
			end
		end,
	})
end
