--!strict
-- The end of the game, with each level's best time and a way to play again.
--   heading, text  "The End" by default, and a few words beneath it
--   logo           a sprite or a picture above them
--   music          a tune to play
local progress = require("@kit/progress")
local sheet = require("@kit/screens/sheet")
local ui = require("@kit/ui")

local function again()
	progress.start(levels.list()[1] or "")
end

local function leave()
	screens.reset(screens.first())
end

local function times(): any
	local rows: { [any]: any } = { gap = 4, width = 440 }
	for _, name in levels.list() do
		if save.times[name] then
			local title = ui.text(words(levels.title(name)), { align = "left", lines = 1, muted = true })
			table.insert(rows, ui.row({ title, ui.text(progress.clock(save.times[name]), { align = "right", width = 120 }) }))
		end
	end
	return ui.list(rows)
end

return function(given: { [string]: any }?): ScreenDeclaration
	local options = sheet.options(given, { "heading", "text", "logo", "music" })
	local look = options.look
	return ui.screen({
		look = look,
		on_back = leave,

		on_start = function()
			screens.finish()
			if options.music then
				sound.music(options.music :: any)
			end
		end,

		draw = function()
			sheet.backdrop(look)
		end,

		view = function(): any
			local heading = if options.heading then words(options.heading :: any) else words("The End")
			local text = if options.text then words(options.text :: any) else words("Thank you for playing.")
			return ui.column({
				options.logo and ui.picture(options.logo, 110) or false,
				ui.heading(heading, { size = look.heading_size * 1.4, color = look.accent }),
				ui.text(text),
				times(),
				ui.row({
					ui.button(words("Play again"), again, { id = "again" }),
					ui.button(words("Title screen"), leave, { id = "title" }),
				}),
				panel = true,
				width = 640,
				gap = 16,
			})
		end,
	})
end
