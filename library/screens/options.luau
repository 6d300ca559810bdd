--!strict
-- Volumes, fullscreen and language, with a way to `controls` if that is in screens/.
--   quality  true in a 3D game, to offer the choice of how finely it is drawn
--   extra    a function that gives more widgets, such as for the game's own [settings]
local sheet = require("@kit/screens/sheet")
local ui = require("@kit/ui")

local function volume(label: string, name: string): any
	return ui.slider(label, (settings :: any)[name], function(value: number)
		(settings :: any)[name] = value
	end, { id = name })
end

local QUALITIES = { "auto", "low", "medium", "high" }

local function quality(): any
	local names = { words("Automatic"), words("Low"), words("Medium"), words("High") }
	return ui.choice(words("Quality"), names, table.find(QUALITIES, settings.quality) or 1, function(position: number)
		settings.quality = QUALITIES[position]
	end, { id = "quality" })
end

local function language(): any
	local all, names, current = languages.list(), {}, 1
	for position, each in all do
		names[position] = each.name
		current = if each.code == languages.current() then position else current
	end
	return #all > 1 and ui.choice(words("Language"), names, current, function(position: number)
		settings.language = all[position].code
	end, { id = "language" })
end

return function(given: { [string]: any }?): ScreenDeclaration
	local options = sheet.options(given, { "extra", "quality" })
	return sheet.screen(options.look, words("Options"), 660, function(): any
		return ui.list({
			volume(words("Volume"), "volume"),
			volume(words("Music"), "music"),
			volume(words("Sound effects"), "effects"),
			ui.toggle(words("Fullscreen"), settings.fullscreen, function(on: boolean)
				settings.fullscreen = on
			end, { id = "fullscreen" }),
			options.quality == true and quality(),
			language(),
			options.extra and ui.column((options.extra :: any)()) or false,
			sheet.opener(words("Controls"), "controls"),
			gap = 10,
		})
	end)
end
