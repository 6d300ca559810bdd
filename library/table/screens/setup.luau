--!strict
-- Sets the table: who sits where, the game's options, and the bots' pace.
--   rules  the game's
--   seats  what to call each seat, if not "Seat 1"
local kept = require("@kit/table/kept")
local plain = require("@kit/table/plain")
local sheet = require("@kit/screens/sheet")
local ui = require("@kit/ui")

local ROW = { height = 46, size = 21 }

local function row(id: string): any
	local options: any = table.clone(ROW)
	options.id = id
	return options
end

local function translated(names: { any }): { string }
	local shown = {}
	for position, name in names do
		shown[position] = words(tostring(name))
	end
	return shown
end

local function resize(seats: { string }, count: number)
	for seat = math.max(#seats, count), 1, -1 do
		seats[seat] = if seat > count then nil :: any else seats[seat] or if seat == 1 then "person" else "greedy"
	end
end

local function seat_rows(self: any, options: any): any
	local fewest, most = unpack(options.rules.players)
	local counts = {}
	for count = fewest, most do
		table.insert(counts, `{count}`)
	end
	local rows: any = { gap = 8, id = "seats" }
	rows[1] = most > fewest and ui.choice(words("Players"), counts, #self.seats - fewest + 1, function(position: number)
		resize(self.seats, fewest + position - 1)
	end, row("players"))
	for seat, sort in self.seats do
		local label = if options.seats then words((options.seats :: any)[seat]) else words("Seat {number}", { number = seat })
		rows[seat + 1] = ui.choice(label, translated(kept.SEAT_NAMES), table.find(kept.SEATS, sort :: string) or 1, function(position: number)
			self.seats[seat] = kept.SEATS[position]
		end, row(`seat{seat}`))
	end
	table.insert(rows, ui.choice(words("Bots' pace"), translated(kept.PACE_NAMES), self.pace, function(position: number)
		self.pace = position
	end, row("pace")))
	return rows
end

local function option_row(self: any, option: any): any
	local value = if self.options[option.name] == nil then option.default else self.options[option.name]
	if not option.choices then
		return ui.toggle(words(option.label), value == true, function(is_on: boolean)
			self.options[option.name] = is_on
		end, row(option.name))
	end
	return ui.choice(words(option.label), translated(option.choices), table.find(option.choices, value) or 1, function(position: number)
		self.options[option.name] = (option.choices :: any)[position]
	end, row(option.name))
end

-- The options are kept for a network game too.
local function close(self: any)
	kept.change({ options = self.options, pace = self.pace })
	sheet.close()
end

return function(given: { [string]: any }?): ScreenDeclaration
	local options: any = sheet.options(given, { "rules", "seats" })
	local rules = options.rules
	return ui.screen({
		look = options.look,
		fields = { seats = { type = "list" }, options = { type = "map" }, pace = { type = "integer", min = 1, max = 3 } },

		on_start = function(self: any)
			local set = plain.copy(kept.read())
			self.seats, self.options, self.pace = set.seats or {}, set.options or {}, set.pace or 1
			resize(self.seats, math.clamp(if set.seats then #self.seats else 2, rules.players[1], rules.players[2]))
		end,

		on_back = close,

		draw = function()
			sheet.backdrop(options.look)
		end,

		view = function(self: any): any
			local seats, others = seat_rows(self, options), { gap = 8, id = "options" } :: any
			for position, option in rules.options do
				others[position] = option_row(self, option)
			end
			local tallest = math.min(math.max(#others, rules.players[2] + 2), 7) * (ROW.height + 8) + 10
			seats.height, others.height = tallest, tallest
			local function start()
				kept.change({ seats = self.seats, options = self.options, pace = self.pace })
				screens.reset("match")
			end
			local function back()
				close(self)
			end
			return ui.column({
				ui.heading(words("New game")),
				ui.row({ ui.list(seats), #others > 0 and ui.list(others) }),
				kept.read().sitting ~= nil and ui.text(words("This replaces the saved game."), { muted = true, size = 18 }),
				ui.row({
					ui.button(words("Start"), start, { id = "start", width = 300, focus = true }),
					ui.button(words("Back"), back, { id = "back", width = 200 }),
				}),
				panel = true,
				padding = 26,
				width = if #others > 0 then 1100 else 620,
			})
		end,
	})
end
