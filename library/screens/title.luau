--!strict
-- The title screen. It has a button for each of `levels`, `slots`, `options` and `credits` that is in screens/.
--   name, subtitle  the game's name by default, and a line beneath it
--   logo            a sprite or a picture above the name
--   level           a level that runs behind it, in place of the look's backdrop
--   music           a tune to play
--   start           a function that gives the buttons that start play, in place of Play and Continue
--   extra           a function that gives more buttons
--   draw            a function that draws over the backdrop
local progress = require("@kit/progress")
local sheet = require("@kit/screens/sheet")
local ui = require("@kit/ui")

local function start_buttons(): { any }
	local reached = progress.reached()
	local function begin()
		save.level, save.carry = "", {}
		progress.start(levels.list()[1] or "")
	end
	local function go_on()
		progress.start(reached or "")
	end
	return {
		reached and ui.button(words("Continue"), go_on, { id = "continue" }) or false,
		ui.button(if reached then words("New game") else words("Play"), begin, { id = "play" }),
	}
end

return function(given: { [string]: any }?): ScreenDeclaration
	local options = sheet.options(given, { "name", "subtitle", "logo", "level", "music", "start", "extra", "draw" })
	local look = options.look
	local function has_level(): boolean
		return options.level ~= nil and table.find(levels.list(), options.level) ~= nil
	end

	return ui.screen({
		look = look,

		on_start = function()
			if has_level() then
				levels.play(options.level, { listens = false })
			end
			if options.music then
				sound.music(options.music)
			end
		end,

		on_death = function()
			levels.restart()
		end,

		draw = function()
			if has_level() then
				sheet.fill({ fill = { from = look.shade, to = draw.fade(look.shade, 0.3) } })
			else
				sheet.backdrop(look)
			end
			if options.draw then
				(options.draw :: any)()
			end
		end,

		view = function(): any
			local first: { any } = ((options.start or start_buttons) :: any)()
			local buttons: any = table.clone(first)
			table.insert(buttons, sheet.opener(words("Levels"), "levels"))
			table.insert(buttons, sheet.opener(words("Saved games"), "slots"))
			for _, button in if options.extra then (options.extra :: any)() else {} do
				table.insert(buttons, button)
			end
			table.insert(buttons, sheet.opener(words("Options"), "options"))
			table.insert(buttons, sheet.opener(words("Credits"), "credits"))
			table.insert(buttons, ui.button(words("Quit"), screens.quit, { id = "quit" }))
			buttons.width = look.width * 0.9
			return ui.column({
				options.logo and ui.picture(options.logo, 110) or false,
				ui.heading(words(options.name or screens.game_name()), { size = look.heading_size * 2, shadow = true, lines = 1, width = 760 }),
				options.subtitle and ui.text(words(options.subtitle), { shadow = true }) or false,
				ui.space(26),
				ui.column(buttons),
				width = 1100,
				gap = 2,
			})
		end,
	})
end
