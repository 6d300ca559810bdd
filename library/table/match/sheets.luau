--!strict
-- The sheets that can lie over the table: the scores, the log, the menu, the result, and the call to pass the screen on.
local here = require("@kit/table/match/here")
local record = require("@kit/table/match/record")
local sheet = require("@kit/screens/sheet")
local ui = require("@kit/ui")

local function opener(self: any, name: string): () -> ()
	return function()
		self.opened, self.ui.focus = name, nil
	end
end

local sheets = { opener = opener }

local function leave(self: any)
	if not self.is_afar then
		screens.reset(screens.first())
	elseif net.state().phase == "lobby" then
		screens.pop()
	else
		net.leave()
	end
end

local function panel(heading: string, body: any, buttons: { any }): any
	return ui.column({ ui.heading(heading, { size = 38 }), body, ui.row(buttons), panel = true, padding = 26, width = 760 })
end

-- What lies over the table, if anything does.
function sheets.shown(self: any, options: any, company: any, age: number): any
	local back = ui.button(words("Back"), opener(self, ""), { id = "back", width = 240 })
	local quit = ui.button(if self.is_afar then words("Leave") else words("Quit to title"), function()
		leave(self)
	end, { id = "leave" })
	if self.opened == "scores" then
		return panel(words("Scores"), record.tallies(company), { back })
	elseif self.opened == "log" then
		return panel(words("What happened"), record.whole_log(company), { back })
	elseif self.opened == "menu" then
		local resume = ui.button(words("Resume"), opener(self, ""), { id = "resume" })
		local note = not self.is_afar and not self.shown.winners and ui.text(words("The game is saved."), { muted = true })
		return ui.column({ note, resume, sheet.opener(words("Options"), "options"), quit, panel = true })
	elseif self.opened == "result" then
		local look_again = ui.button(words("See the table"), opener(self, "table"), { id = "table" })
		local again = not self.is_afar and ui.button(words("Play again"), function()
			here.start(options.rules, self, false)
		end, { id = "again" })
		return panel(record.verdict(company), record.tallies(company), { again, look_again, quit } :: { any })
	elseif self.passing_to > 0 and age >= math.min(self.pause + 0.6, 2) then
		local ready = ui.button(words("Ready"), function()
			here.take_seat(options.rules, self)
		end, { id = "ready" })
		local heading = words("Pass to {name}", { name = self.names[self.passing_to] })
		return panel(heading, ui.text(words("The others look away."), { muted = true }), { ready })
	end
	return nil
end

return sheets
