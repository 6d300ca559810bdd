--!strict
local by_jaw = require("../lib/by_jaw")
local croc = require("../lib/croc")
local look = require("../lib/look")
local sheet = require("@kit/screens/sheet")
local switches = require("../lib/switches")
local ui = require("@kit/ui")

-- In seconds.
local IDLE_TIME = 20

local function play()
	screens.replace("play")
end

return by_jaw(ui.screen({
	look = look,
	size = { 1280, 720 },
	fields = { idle = { default = 0, unit = "s" } },

	on_start = function()
		sound.music("swamp")
	end,

	on_tick = function(self: TitleScreen)
		self.idle = if #menu.keys_down() > 0 or menu.cursor_moved() then 0 else self.idle + 1 / 60
		if input.pressed(`switch_{switches.SERVICE}`) then
			screens.push("wiring")
		elseif self.idle > IDLE_TIME then
			screens.replace("play", { demonstration = true })
		end
	end,

	draw = function()
		look.backdrop()
		draw.push({ x = -170, y = 720 + (screens.size().y - 720) / 2 - 720 * 0.86, scale = 0.86 })
		local shut = math.max(0, math.cos(draw.time() * 1.1) * -24 - 23)
		croc.draw({ 1, 3, 2, 2, 3, 1 }, shut, if shut > 0 then "happy" else "idle", function()
			ui.fit(screens.game_name(), 360, 290, 560, 190, { size = 160, bold = true, color = look.accent })
		end)
		draw.pop()
	end,

	view = function(): any
		local is_public = settings.cabinet
		return ui.column({
			ui.button(words("Play"), play, { id = "play" }),
			sheet.opener(words("Best scores"), "scores"),
			not is_public and sheet.opener(words("Options"), "options"),
			not is_public and sheet.opener(words("Wiring"), "wiring"),
			not is_public and ui.button(words("Quit"), screens.quit, { id = "quit" }),
			is_public and ui.text(words("A short bite moves on. Bite until the bell to choose.")),
			panel = true,
			width = 400,
			anchor = { 0.88, 0.5 },
		})
	end,
}))
