--!strict
-- The kind that runs a table game on the host. A player sends { options }, { move } or { undo }.
local plain = require("@kit/table/plain")
local sitting = require("@kit/table/sitting")

-- Of the random moves for those who have left, how many are made at once. Any player's message brings more.
local MOST_STAND_IN_MOVES = 100

local function show(rules: any, self: any, game_on: any)
	local views: { any } = table.create(math.max(unpack(self.numbers)), false)
	for seat, number in self.numbers do
		local view: any = { seat = seat }
		if game_on then
			view = sitting.shown(rules, game_on, seat, sitting.undoable(game_on, { seat }, {}) > 0)
		end
		view.numbers, view.gone = self.numbers, self.gone
		views[number] = view
	end
	self.views = views
end

local function stand_in(rules: any, game_on: any, gone: { number })
	for _ = 1, MOST_STAND_IN_MOVES do
		if not table.find(gone, sitting.turn(rules, game_on)) then
			return
		end
		local moves = rules.moves(game_on.state)
		sitting.play(rules, game_on, moves[math.random(#moves)])
	end
end

-- Gives why not, if it is not done.
local function act(rules: any, game_on: any, seat: number, sent: any): string?
	if sent.undo then
		local count = sitting.undoable(game_on, { seat }, {})
		if count == 0 then
			return "That move cannot be undone."
		end
		sitting.undo(rules, game_on, count)
	elseif sent.move == nil then
		return nil
	elseif sitting.turn(rules, game_on) ~= seat then
		return "It is not your turn."
	elseif not table.find(rules.moves(game_on.state) :: { any }, sent.move) then
		return "That is not a legal move."
	else
		sitting.play(rules, game_on, sent.move :: any)
	end
	return nil
end

return function(rules: any): Kind
	return kind({
		help = "Judges a network game. The host makes one, so a board needs none.",
		fields = {
			views = { type = "list" },
			objection = { default = "" },
			winner = { type = "integer" },
			numbers = { type = "list", help = "Each seat's player." },
			gone = { type = "list", help = "The seats whose players have left." },
			sitting = { type = "map" },
		},

		on_message = function(self: any, name: string, value: any, player: number)
			local seat = table.find(self.numbers, player) or 0
			local game_on: any = if self.sitting.state then plain.copy(self.sitting) else nil
			if name == "start" then
				self.numbers = value
			elseif name == "leave" then
				self.gone = { seat, unpack(self.gone) }
			elseif game_on then
				self.objection = act(rules, game_on, seat, value) or ""
			elseif seat == 1 then
				game_on = sitting.start(rules, #self.numbers, value.options)
			end
			if not game_on and table.find(self.gone, 1) then
				game_on = sitting.start(rules, #self.numbers, nil)
			end
			if game_on then
				stand_in(rules, game_on, self.gone)
				self.sitting = game_on
				local winners = rules.result(game_on.state)
				if winners then
					self.winner = if #winners == 1 then self.numbers[winners[1]] else 0
					game.finish()
				end
			end
			show(rules, self, game_on)
		end,
	})
end
