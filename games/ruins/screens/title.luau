--!strict
local campaign = require("@kit/campaign")
local front = require("../lib/front")
local look = require("../lib/look")
local sheet = require("@kit/screens/sheet")
local ui = require("@kit/ui")

return ui.screen({
	look = look,
	on_start = front.show_wood,
	draw = front.shade,

	view = function(): any
		local menu_column = ui.column({
			ui.picture("art/sun.svg", 110),
			ui.heading(words("RUINS"), { size = 100, shadow = true, lines = 1 }),
			ui.text(words("Carry a flame to the Sun Lamp"), { italic = true, shadow = true, color = look.accent }),
			ui.space(16),
			campaign.continue_button(),
			campaign.play_button(),
			sheet.opener(words("Options"), "options"),
			ui.button(words("Quit"), screens.quit, { id = "quit" }),
			width = 380,
			gap = 10,
			anchor = { 0.93, 0.45 },
		})
		return ui.layers({ menu_column })
	end,
})
