--!strict
-- What a table game saves: how the table was last set, and the game in progress.

-- A seat is "person", or a bot's name. `pace` is a position among `kept.PACES`.
export type Kept = { seats: { string }?, options: { [string]: any }?, pace: number?, sitting: any, played: number? }

local kept = {}

kept.SEATS = { "person", "random", "greedy", "search" }
kept.SEAT_NAMES = { words("Person"), words("Easy bot"), words("Fair bot"), words("Strong bot") }
-- The seconds that a bot waits before each move.
kept.PACES = { 0.9, 0.35, 0 }
kept.PACE_NAMES = { words("Calm"), words("Brisk"), words("At once") }

function kept.read(): Kept
	return (save :: any).table
end

-- `false` removes a value.
function kept.change(changes: { [string]: any })
	local all: any = table.clone(kept.read())
	for name, value in changes do
		all[name] = value or nil
	end
	local slot: any = save
	slot.table = all
end

return kept
