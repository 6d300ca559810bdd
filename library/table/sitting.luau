--!strict
-- One game in progress, as plain data: its state, its log, and what can be undone.
local plain = require("@kit/table/plain")
local secrets = require("@kit/table/secrets")

-- `since` are the moves that led from `base` to `state`. They used no chance, so they lead there again.
export type Sitting = {
	players: number,
	state: any,
	base: any,
	since: { { seat: number, move: string } },
	log: { any },
	made: number,
	last_move: string,
	-- Counts up with every change, an undo too.
	serial: number,
}
-- All that one seat may know.
export type Shown = {
	seat: number,
	view: any,
	turn: number,
	moves: { string },
	scores: { number },
	tallies: { { any } },
	winners: any,
	log: { any },
	made: number,
	last_move: string,
	serial: number,
	may_undo: boolean,
}

local LOG_LINES, MOST_UNDONE = 60, 40

local sitting = {}

function sitting.start(rules: any, players: number, options: any): Sitting
	local state = rules.start(players, options)
	local base = plain.copy(state)
	return { players = players, state = state, base = base, since = {}, log = {}, made = 0, last_move = "", serial = 1 }
end

-- 0 once the game is over.
function sitting.turn(rules: any, self: Sitting): number
	return if rules.result(self.state) then 0 else rules.turn(self.state)
end

local function count_unseen(rules: any, state: any, seat: number): number
	return if rules.view then #secrets.find(rules.seen(state, seat)) else 0
end

-- A game that hides things its own way may have shown one of them: so it is if a guess would have gone otherwise.
local function depends_on_secrets(rules: any, before: any, after: any, seat: number, move: string): boolean
	for _ = 1, if rules.guess then 3 else 0 do
		local guessed = rules.imagine(rules.knowledge(rules.seen(before, seat), seat))
		rules.try(guessed, move)
		if not plain.equal(rules.seen(guessed, seat), rules.seen(after, seat)) then
			return true
		end
	end
	return false
end

function sitting.play(rules: any, self: Sitting, move: string)
	local seat: number, before, lines: { any } = rules.turn(self.state), plain.copy(self.state), {}
	local reveals = tables.uses_chance(function()
		lines = rules.play(self.state, move)
	end)
	reveals = reveals
		or count_unseen(rules, self.state, seat) < count_unseen(rules, before, seat)
		or depends_on_secrets(rules, before, self.state, seat, move)
	self.made += 1
	self.serial += 1
	if reveals then
		self.base, self.since = plain.copy(self.state), {}
	else
		table.insert(self.since, { seat = seat, move = move })
		if #self.since > MOST_UNDONE then
			rules.try(self.base, (table.remove(self.since, 1) :: any).move)
		end
	end
	for _, line in lines do
		line.made = self.made
		table.insert(self.log, line)
	end
	while #self.log > LOG_LINES do
		table.remove(self.log, 1)
	end
	-- Only its sort, since the rest of a move may be a secret.
	self.last_move = string.split(move, " ")[1]
end

-- How many moves an undo by one of `seats` takes back. It passes over those of `bots`, and never another player's.
function sitting.undoable(self: Sitting, seats: { number }, bots: { number }): number
	for position = #self.since, 1, -1 do
		local seat = self.since[position].seat
		if table.find(seats, seat) then
			return #self.since - position + 1
		elseif not table.find(bots, seat) then
			break
		end
	end
	return 0
end

function sitting.undo(rules: any, self: Sitting, count: number)
	for _ = 1, count do
		table.remove(self.since)
	end
	self.state = plain.copy(self.base)
	for _, each in self.since do
		rules.try(self.state, each.move)
	end
	self.made -= count
	self.serial += 1
	while #self.log > 0 and self.log[#self.log].made > self.made do
		table.remove(self.log)
	end
	self.last_move = ""
end

function sitting.shown(rules: any, self: Sitting, seat: number, may_undo: boolean): Shown
	local view, turn, winners = rules.seen(self.state, seat), sitting.turn(rules, self), rules.result(self.state)
	-- Until the end a score must not tell what the view hides.
	local scored, scores, tallies = if winners then self.state else view, {}, {}
	for each = 1, self.players do
		scores[each], tallies[each] = rules.score(scored, each), rules.tally(scored, each)
	end
	return {
		seat = seat,
		view = view,
		turn = turn,
		moves = if turn == seat and not winners then rules.moves(self.state) else {},
		scores = scores,
		tallies = tallies,
		winners = winners or false,
		log = self.log,
		made = self.made,
		last_move = self.last_move,
		serial = self.serial,
		may_undo = may_undo and not winners,
	}
end

return sitting
