--!strict
-- Who made the game, or any other page of text.
--   heading   "Credits" by default
--   sections  each a title and then its lines: { { words("Art"), "A name", "Another" } }
local sheet = require("@kit/screens/sheet")
local ui = require("@kit/ui")

return function(given: { [string]: any }?): ScreenDeclaration
	local options = sheet.options(given, { "heading", "sections" })
	local look = options.look
	return sheet.screen(look, options.heading or words("Credits"), 660, function(): any
		local sections: { [any]: any } = { gap = 22 }
		for _, section in options.sections or {} do
			local lines: { [any]: any } = { gap = 2 }
			for position, line in section do
				local style = if position == 1 then { color = look.accent, bold = true, size = look.text_size * 0.85 } else nil
				table.insert(lines, ui.text(words(line), style))
			end
			table.insert(sections, ui.column(lines))
		end
		return ui.list(sections)
	end)
end
