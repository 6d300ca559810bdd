--!strict
-- The pause screen, over the game.
--   extra  a function that gives more buttons
-- Restarting pops it with "restarted". Over a screen with no level, that screen must start again by itself.
local sheet = require("@kit/screens/sheet")
local ui = require("@kit/ui")

local function restart()
	if levels.outcome() then
		levels.restart()
	end
	screens.pop("restarted")
end

local function leave()
	screens.reset(screens.first())
end

return function(given: { [string]: any }?): ScreenDeclaration
	local options = sheet.options(given, { "extra" })
	return ui.screen({
		look = options.look,
		shows_beneath = true,
		on_back = sheet.close,

		on_tick = function(): boolean
			if menu.pressed("pause") then
				sheet.close()
			end
			return menu.pressed("pause")
		end,

		draw = function()
			sheet.fill(draw.fade(options.look.shade, math.min(1, draw.time() / 0.16)))
		end,

		view = function(): any
			return ui.column({
				ui.heading(words("Paused")),
				ui.space(),
				ui.button(words("Resume"), sheet.close, { id = "resume" }),
				levels.outcome() == "running" and ui.button(words("Restart level"), restart, { id = "restart" }),
				levels.outcome() == nil and ui.button(words("New game"), restart, { id = "restart" }),
				options.extra and ui.column((options.extra :: any)()) or false,
				sheet.opener(words("Options"), "options"),
				ui.button(words("Quit to title"), leave, { id = "title" }),
				panel = true,
			})
		end,
	})
end
