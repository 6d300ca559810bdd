--!strict
-- Chooses the saved game to play, or erases one.
--   count     3 by default
--   describe  a function from what a slot holds to a few words on it
local sheet = require("@kit/screens/sheet")
local ui = require("@kit/ui")

local function describe(saved: { [string]: any }): string
	return if table.find(levels.list(), saved.level :: string) then words(levels.title(saved.level)) else words("In use")
end

return function(given: { [string]: any }?): ScreenDeclaration
	local options = sheet.options(given, { "count", "describe" })

	local function row(self: any, slot: number): any
		local saved = saves.read(slot)
		local function use()
			settings.slot = slot
			sheet.close()
		end
		local function erase()
			if self.doomed == slot then
				saves.erase(slot)
			end
			self.doomed = if self.doomed == slot then 0 else slot
		end
		local about = if saved then ((options.describe or describe) :: any)(saved) else words("Empty")
		local warning = if self.doomed == slot then words("Really?") else words("Erase")
		return ui.row({
			ui.button(`{slot}   {about}`, use, { id = `slot {slot}`, align = "left", focus = slot == settings.slot }),
			ui.button(warning, erase, { id = `erase {slot}`, width = 160, disabled = saved == nil }),
		})
	end

	return sheet.screen(options.look, words("Saved games"), 660, function(self: any): any
		local rows = {}
		for slot = 1, options.count or 3 do
			rows[slot] = row(self, slot)
		end
		return ui.list(rows)
	end, { fields = { doomed = { default = 0 } } })
end
