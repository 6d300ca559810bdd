--!strict
-- A game that a host runs: this machine has only its own view, and sends moves.
local kept = require("@kit/table/kept")
local plain = require("@kit/table/plain")

local afar = {}

local function send(self: any, message: any)
	net.play(message)
	self.is_waiting = true
end

function afar.play(_: any, self: any, move: string)
	send(self, { move = move })
end

function afar.undo(_: any, self: any)
	send(self, { undo = true })
end

function afar.tick(_: any, self: any)
	local state = net.state()
	local sent: any = state.view
	if not state.view then
		return
	end
	for seat, number in sent.numbers do
		for _, player in state.players do
			self.names[seat] = if player.number == number then player.name else self.names[seat]
		end
		self.names[seat] = self.names[seat] or words("Player {number}", { number = seat })
	end
	if sent.view and sent.serial ~= self.shown.serial then
		self.shown, self.is_waiting = plain.copy(sent), false
	elseif state.objection ~= "" then
		self.is_waiting = false
	end

	if not sent.view then
		if sent.seat == 1 and not self.is_waiting then
			send(self, { options = kept.read().options or {} })
		end
	elseif table.find(state.view.gone :: any, sent.turn) and game.tick() % 60 == 0 then
		net.play({ is_waiting = true })
	elseif state.is_bot and #sent.moves > 0 and not self.is_waiting then
		send(self, { move = tables.think(sent.view, sent.seat, #sent.numbers, "greedy", 0) })
	end
end

return afar
