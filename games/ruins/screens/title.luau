--!strict
local front = require("../lib/front")
local look = require("../lib/look")
local progress = require("@kit/progress")
local sheet = require("@kit/screens/sheet")
local ui = require("@kit/ui")

local function go_on()
	progress.start(save.level)
end

return ui.screen({
	look = look,
	on_start = front.show_wood,
	draw = front.shade,

	view = function(): any
		local reached = progress.reached()
		local menu_column = ui.column({
			ui.picture("art/sun.svg", 110),
			ui.heading(words("RUINS"), { size = 100, shadow = true, lines = 1 }),
			ui.text(words("Carry a flame to the Sun Lamp"), { italic = true, shadow = true, color = look.accent }),
			ui.space(16),
			reached and ui.button(words("Continue"), go_on, { id = "continue" }) or false,
			ui.button(if reached then words("New game") else words("Play"), front.new_game, { id = "play" }),
			sheet.opener(words("Options"), "options"),
			ui.button(words("Quit"), screens.quit, { id = "quit" }),
			width = 380,
			gap = 10,
			anchor = { 0.93, 0.45 },
		})
		return ui.layers({ menu_column })
	end,
})
