--!strict
-- The rules of a table game, by topic.
--   topics  each a heading and then its paragraphs
local sheet = require("@kit/screens/sheet")
local ui = require("@kit/ui")

local HEIGHT = 450

return function(given: { [string]: any }?): ScreenDeclaration
	local options: any = sheet.options(given, { "topics" })
	local look, topics = options.look, options.topics
	return sheet.screen(look, words("Rules"), 1120, function(self: any): any
		local headings: any, paragraphs: any = { gap = 6, width = 290, height = HEIGHT }, { gap = 8, height = HEIGHT }
		for position, topic in topics do
			local color = if position == self.topic then draw.mix(look.button, look.accent, 0.35) else nil
			headings[position] = ui.button(words(topic[1]), function()
				self.topic = position
			end, { id = topic[1], height = 42, size = 19, color = color })
		end
		for position, text in topics[self.topic] do
			local style: any = { size = 20, align = "left" }
			if position == 1 then
				style.size, style.bold, style.color = 26, true, look.accent
			end
			paragraphs[position] = ui.text(words(text), style)
		end
		paragraphs.id = `topic {self.topic}`
		return ui.row({ ui.list(headings), ui.list(paragraphs), gap = 20 })
	end, { fields = { topic = { type = "integer", min = 1, default = 1 } } })
end
