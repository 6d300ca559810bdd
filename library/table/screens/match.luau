--!strict
-- A table game being played: the board, and at its side the scores, the moves and the log.
--   rules, draw, describe; prompt, colors, music, sounds: see docs/tables.md
local afar = require("@kit/table/match/afar")
local choices = require("@kit/table/match/choices")
local here = require("@kit/table/match/here")
local record = require("@kit/table/match/record")
local sheet = require("@kit/screens/sheet")
local sheets = require("@kit/table/match/sheets")
local ui = require("@kit/ui")

local COLORS = { "#e5564b", "#3f8fe0", "#f0b73a", "#4fb56a", "#b073dd", "#ee8a3c", "#41c2c0", "#e879b0" }
local BOARD, SIDE, PADDING, GAP = vector.create(940, 720), 340, 12, 8
local PROMPT_HEIGHT, FOOT_HEIGHT, LEAST_LOG_HEIGHT = 66, 42, 130
-- How long the last move shows before the result covers it.
local LAST_LOOK = 1.6

local opener = sheets.opener

local function age_of(self: any): number
	return if self.shown.serial == self.serial then screens.age() - self.changed_at else 0
end

local function way_of(self: any): any
	return if self.is_afar then afar else here
end

local function told(shown: any): { any }
	local lines = {}
	for _, line in shown.log do
		if line.made == shown.made and shown.last_move ~= "" then
			table.insert(lines, line)
		end
	end
	return lines
end

local function notice_change(self: any, options: any)
	local shown, sounds = self.shown, options.sounds or {}
	self.serial, self.changed_at, self.ticket = shown.serial, screens.age(), game.tick()
	self.decided, self.opened, self.pause, self.ui.focus = "", "", 0, "none"
	local heard = { sounds[shown.last_move] or false }
	for _, line in told(shown) do
		self.pause = math.max(self.pause, line.pause or 0)
		if line.sound and not table.find(heard, line.sound) then
			table.insert(heard, line.sound)
		end
	end
	if shown.winners then
		table.insert(heard, sounds.ending or false)
		screens.finish()
	end
	for _, name in heard do
		if name then
			sound.play(name)
		end
	end
end

local function prompt_of(self: any, options: any): string
	local shown = self.shown
	if self.is_afar and net.state().phase == "returning" then
		return words("Connecting…")
	elseif shown.winners then
		return words("The game is over.")
	elseif self.passing_to > 0 then
		return words("Pass to {name}", { name = self.names[self.passing_to] })
	elseif #shown.moves == 0 then
		return words("{name} is playing…", { name = self.names[shown.turn] or "" })
	end
	return if options.prompt then (options.prompt :: any)(shown.view) else words("Choose a move.")
end

local function side(self: any, options: any, company: any, buttons: { any }): any
	local inner = BOARD.y - PADDING * 2
	local room = inner - #self.shown.scores * record.ROW - PROMPT_HEIGHT - FOOT_HEIGHT - GAP * 3
	local list, height = choices.list(buttons, room - LEAST_LOG_HEIGHT - GAP)
	local function undo()
		way_of(self).undo(options.rules, self)
	end
	local function open_rules()
		screens.push("rules")
	end
	local color = if #self.shown.moves > 0 then options.look.accent else options.look.muted
	return ui.column({
		record.scores(company, opener(self, "scores")),
		ui.text(prompt_of(self, options), { size = 18, color = color, height = PROMPT_HEIGHT }),
		#buttons > 0 and list,
		record.log(company, room - if #buttons > 0 then height + GAP else 0, opener(self, "log")),
		ui.row({
			ui.button(words("Undo"), undo, { id = "undo", size = 18, height = FOOT_HEIGHT, disabled = not self.shown.may_undo }),
			screens.exists("rules") and ui.button(words("Rules"), open_rules, { id = "rules", size = 18, height = FOOT_HEIGHT }),
			ui.button(words("Menu"), opener(self, "menu"), { id = "menu", size = 18, height = FOOT_HEIGHT }),
			gap = GAP,
		}),
		at = vector.create(BOARD.x + SIDE / 2, BOARD.y / 2),
		width = SIDE,
		height = BOARD.y,
		padding = PADDING,
		gap = GAP,
	})
end

local function company_of(self: any, options: any): any
	return { shown = self.shown, names = self.names, colors = options.colors or COLORS, look = options.look }
end

local function page(self: any, options: any): any
	if not self.shown.view then
		return ui.heading(words("Connecting…"))
	end
	local company = company_of(self, options)
	local over = sheets.shown(self, options, company, age_of(self))
	local spots, loose = choices.sort(if over or self.is_waiting then { moves = {} } else self.shown, options.describe)
	local function play(move: string)
		way_of(self).play(options.rules, self, move)
	end
	local layers: any, is_narrowed = { padding = 0 }, false
	for _, spot in spots do
		if spot.id == self.opened then
			loose, is_narrowed = spot.choices, true
		end
		table.insert(layers, choices.spot(spot, options.look, if #spot.choices > 1 then opener(self, spot.id) else function()
			play(spot.id)
		end))
	end
	local buttons = {}
	for position, choice in loose do
		buttons[position] = choices.button(choice, play)
		buttons[position].focus = is_narrowed and position == 1
	end
	if is_narrowed then
		table.insert(buttons, ui.button(words("Back"), opener(self, ""), { id = "back", height = 40, size = 18 }))
	elseif self.shown.winners then
		table.insert(buttons, ui.button(words("Scores"), opener(self, "result"), { id = "result", height = 40, size = 18 }))
	end
	if over then
		over.at = vector.create(BOARD.x / 2, BOARD.y / 2)
		table.insert(layers, over)
	end
	table.insert(layers, side(self, options, company, buttons))
	return ui.layers(layers)
end

local function draw_table(self: any, options: any)
	local shown, look, focus = self.shown, options.look, self.ui.focus
	sheet.backdrop(look)
	draw.rect(BOARD.x, screens.corner().y, screens.size().x, screens.size().y, look.panel)
	if not shown.view then
		return
	end
	draw.push({ clip = { 0, 0, BOARD.x, BOARD.y } })
	options.draw(shown.view, {
		seat = shown.seat,
		turn = shown.turn,
		names = self.names,
		colors = options.colors or COLORS,
		moves = shown.moves,
		pointed = if table.find(shown.moves, focus) then focus else nil,
		told = told(shown),
		log = shown.log,
		age = age_of(self),
	})
	draw.pop()
end

local function explain(self: any, options: any)
	local focus: string = self.ui.focus or "none"
	if not self.shown.view or self.is_waiting or focus == "none" then
		return
	end
	local spots, loose = choices.sort(self.shown, options.describe)
	for _, spot in spots do
		if spot.id == focus then
			local only, labels = spot.choices[1], {}
			for position, choice in spot.choices do
				labels[position] = choice.label
			end
			local help = if #labels == 1 then only.help else nil
			choices.explain(table.concat(labels, "\n", 1, math.min(#labels, 6)), help, spot.at, spot.radius, options.look)
		elseif spot.id == self.opened then
			loose = spot.choices
		end
	end
	for _, choice in loose do
		if choice.move == focus and choice.help then
			local beside = vector.create(BOARD.x, #self.shown.scores * record.ROW + PROMPT_HEIGHT + 120)
			choices.explain(choice.label, choice.help, beside, 0, options.look)
		end
	end
end

return function(given: { [string]: any }?): ScreenDeclaration
	local options: any = sheet.options(given, { "rules", "draw", "describe", "prompt", "colors", "music", "sounds" })
	options.describe = options.describe or function(move: string): any
		return { label = move }
	end
	return ui.screen({
		look = options.look,
		size = { BOARD.x + SIDE, BOARD.y },
		fields = {
			resumes = { default = false, help = "Whether it goes on with the saved game." },
			is_afar = { default = false },
			is_waiting = { default = false, help = "For the host's answer." },
			seats = { type = "list" },
			names = { type = "list" },
			sitting = { type = "map" },
			shown = { type = "map" },
			passing_to = { type = "integer", help = "The seat whose player is to take the screen." },
			opened = { default = "", help = "A sheet, or a spot with several moves." },
			serial = { type = "integer" },
			changed_at = { default = 0 },
			pause = { default = 0 },
			ticket = { type = "integer", help = "Names the question that a bot is thinking about." },
			decided = { default = "" },
		},

		on_start = function(self: any)
			self.is_afar = net.state().phase == "match"
			if not self.is_afar then
				here.start(options.rules, self, self.resumes)
			end
			if options.music then
				sound.music(options.music)
			end
		end,

		on_tick = function(self: any)
			if (self.shown.serial or 0) ~= self.serial then
				notice_change(self, options)
			end
			if self.is_afar or self.opened ~= "menu" then
				way_of(self).tick(options.rules, self, age_of(self), self.pause)
			end
			local phase, is_over = net.state().phase, self.shown.turn == 0
			-- A rematch cannot start until this player has gone back to the lobby.
			if self.is_afar and (phase == "off" or (phase == "lobby" and (not is_over or net.state().is_bot))) then
				screens.pop()
			elseif is_over and self.opened == "" and age_of(self) > LAST_LOOK then
				opener(self, "result")()
			end
		end,

		on_back = function(self: any)
			local after: { [string]: string } = { [""] = "menu", table = "menu", result = "table" }
			opener(self, after[self.opened] or "")()
		end,

		draw = function(self: any)
			draw_table(self, options)
		end,

		view = function(self: any): any
			return page(self, options)
		end,

		draw_over = function(self: any)
			explain(self, options)
		end,
	})
end
