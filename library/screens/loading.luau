--!strict
-- Gets the level in its `level` field ready, then gives way to `play`.
--   logo  a sprite or a picture above the gauge, and the `animation` that it plays
local sheet = require("@kit/screens/sheet")
local ui = require("@kit/ui")

return function(given: { [string]: any }?): ScreenDeclaration
	local options = sheet.options(given, { "logo", "animation" })
	return ui.screen({
		look = options.look,
		fields = { level = { type = "level" } },

		on_start = function(self: any)
			levels.load(if self.level == "" then levels.list() else { self.level :: any })
		end,

		on_tick = function(self: any)
			if levels.progress() == 1 then
				screens.replace("play", { level = self.level })
			end
		end,

		draw = function()
			sheet.backdrop(options.look)
		end,

		view = function(): any
			return ui.column({
				options.logo and ui.picture(options.logo, 96, { animation = options.animation }) or false,
				ui.text(words("Loading…"), { muted = true }),
				ui.slider("", levels.progress(), nil, { height = 14 }),
			})
		end,
	})
end
