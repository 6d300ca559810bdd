--!strict
-- A game played on this machine, by people who share the screen and by bots.
local kept = require("@kit/table/kept")
local plain = require("@kit/table/plain")
local sitting = require("@kit/table/sitting")

local here = {}

local function seats_of(self: any, are_people: boolean): { number }
	local found = {}
	for seat, sort in self.seats do
		if (sort == "person") == are_people then
			table.insert(found, seat)
		end
	end
	return found
end

local function undoable(self: any): number
	return sitting.undoable(self.sitting, seats_of(self, true), seats_of(self, false))
end

-- Shows the table to the person whose turn it is, or else to the one who last looked.
local function refresh(rules: any, self: any)
	local game_on: any = self.sitting
	local turn, viewer = sitting.turn(rules, game_on), self.shown.seat or 0
	local people = seats_of(self, true)
	local next_viewer = if self.seats[turn] == "person" then turn elseif #people == 1 then people[1] else viewer
	if next_viewer ~= viewer and #people > 1 then
		local has_secrets = not plain.equal(rules.seen(game_on.state, next_viewer), rules.seen(game_on.state, viewer))
		self.passing_to = if has_secrets then next_viewer else 0
	end
	local seat = if self.passing_to > 0 then 0 else next_viewer
	self.shown = sitting.shown(rules, game_on, seat, self.passing_to == 0 and undoable(self) > 0)
end

local function changed(rules: any, self: any)
	refresh(rules, self)
	local is_over = self.shown.turn == 0
	kept.change({ sitting = not is_over and self.sitting, played = (kept.read().played or 0) + if is_over then 1 else 0 })
end

-- A saved game fits if the rules, which may have changed since, can still offer moves in it.
local function fits(rules: any, saved: any, players: number): boolean
	return saved ~= nil and saved.players == players and (pcall(sitting.shown, rules, saved, 1, false))
end

function here.start(rules: any, self: any, resumes: boolean)
	local set = kept.read()
	self.seats = set.seats or { "person", unpack(table.create(math.max(rules.players[1], 2) - 1, "greedy")) }
	if #self.seats > rules.players[2] then
		self.seats = { unpack(self.seats, 1, rules.players[2]) }
	end
	self.shown, self.passing_to, self.names = {}, 0, {}
	for seat, sort in self.seats do
		local bot = `{words(kept.SEAT_NAMES[table.find(kept.SEATS, sort :: string) or 1])} {seat}`
		self.names[seat] = if sort ~= "person" then bot else words("Player {number}", { number = seat })
	end
	local saved = plain.copy(set.sitting)
	self.sitting = if resumes and fits(rules, saved, #self.seats) then saved else sitting.start(rules, #self.seats, set.options)
	kept.change({ seats = self.seats, sitting = self.sitting })
	refresh(rules, self)
end

function here.take_seat(rules: any, self: any)
	self.shown.seat, self.passing_to = self.passing_to, 0
	refresh(rules, self)
end

function here.play(rules: any, self: any, move: string)
	sitting.play(rules, self.sitting, move)
	changed(rules, self)
end

function here.undo(rules: any, self: any)
	sitting.undo(rules, self.sitting, undoable(self))
	changed(rules, self)
end

-- The strong bot thinks while it waits. `pause` is what the last move's lines asked for.
function here.tick(rules: any, self: any, age: number, pause: number)
	local turn, pace = self.shown.turn, kept.PACES[kept.read().pace or 1] or 0
	local bot = self.seats[turn]
	if bot == nil or bot == "person" then
		return
	end
	local is_due = age >= pace + pause * pace / kept.PACES[1]
	if self.decided == "" and (is_due or bot == "search") then
		local view = rules.seen(self.sitting.state, turn)
		local move = tables.think(view, turn, #self.seats, bot, self.ticket)
		-- A replay from before an edit may hold a move that is no longer legal.
		local moves = if move then rules.moves(self.sitting.state) else {}
		self.decided = if table.find(moves, move) then move else moves[1] or ""
	end
	if is_due and self.decided ~= "" then
		here.play(rules, self, self.decided)
	end
end

return here
