--!strict
-- More moves for a kind with the `platformer` controller: `kind(moves.add({ ... }, { dash = true }))`.
-- Each move becomes a flag, with fields that tune it, so a level or a pickup can turn it on.
local checkpoints = require("@kit/moves/checkpoints")
local crate = require("@kit/moves/crate")
local dash = require("@kit/moves/dash")
local double_jump = require("@kit/moves/double_jump")
local knockback = require("@kit/moves/knockback")
local ladders = require("@kit/moves/ladders")
local strike = require("@kit/moves/strike")
local wall_jump = require("@kit/moves/wall_jump")

-- In the order that they are asked. A handler that returns true keeps the event from the moves after it.
local ALL: { any } = { knockback, checkpoints, strike, ladders, dash, wall_jump, double_jump }

local moves = { crate = crate }

-- The first of the moves that are on to answer has the event. If none does, `otherwise` has it.
local function chain(added: { any }, handler: string, otherwise: any): (self: any, ...any) -> ()
	return function(self: any, ...: any)
		for _, move in added do
			if move[handler] and self[move.name] and move[handler](self, ...) then
				return
			end
		end
		if otherwise then
			(otherwise :: any)(self, ...)
		end
	end
end

-- `chosen` gives each move to add, and whether it is on by default. The kind's own `fields` can retune one.
function moves.add(player: Kind, chosen: { [string]: boolean }): Kind
	local declared: any = table.clone(player)
	local added, unknown, fields = {}, table.clone(chosen), {} :: { [string]: any }
	for _, move in ALL do
		if chosen[move.name] ~= nil then
			table.insert(added, move)
			unknown[move.name] = nil
			fields[move.name] = { default = chosen[move.name], help = move.help }
			for name, field in move.fields do
				fields[name] = field
			end
			if move.declare then
				(move.declare :: any)(declared, fields)
			end
		end
	end
	for name in unknown do
		error(`there is no move "{name}"`, 2)
	end
	for name, field in player.fields or {} :: any do
		fields[name] = field
	end
	declared.fields = fields

	local usual: { [string]: any } = {
		on_hurt = function(self: Entity)
			self:remove()
		end,
		draw = function()
			draw.body()
		end,
	}
	for _, handler in { "on_tick", "on_hurt", "on_timer", "on_enter", "draw" } do
		for _, move in added do
			if move[handler] then
				declared[handler] = chain(added, handler, (player :: any)[handler] or usual[handler])
			end
		end
	end
	return declared
end

return moves
