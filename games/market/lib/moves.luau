--!strict
-- The legal moves:
--   marker SLOT             turns over the first, second or third of the player's markers
--   leave DISTRICT SIZE     leaves the 2 or the 4 in a district
--   stall SPACE             an action
--   draw, then seat SQUARE  an action: takes a visitor from the bag, and places it
--   walk DISTRICT           moves the constable across one lane
--   end                     ends the turn
local constable = require("./constable")
local scoring = require("./scoring")
local town = require("./town")

type State = any -- As in lib/state.luau.
type Move = { sort: string, place: number, size: number }

-- Every move's text is made and read once, here, since bots ask for millions.
local meanings: { [string]: Move } = {
	draw = { sort = "draw", place = 0, size = 0 },
	["end"] = { sort = "end", place = 0, size = 0 },
}

local function texts(sort: string, places: number, size: number?): { string }
	local made = {}
	for place = 1, places do
		made[place] = if size then `{sort} {place} {size}` else `{sort} {place}`
		meanings[made[place]] = { sort = sort, place = place, size = size or 0 }
	end
	return made
end

local MARKER, STALL = texts("marker", 3), texts("stall", #town.spaces)
local SEAT, WALK = texts("seat", #town.squares), texts("walk", #town.districts)
local LEAVE = { [2] = texts("leave", #town.districts, 2), [4] = texts("leave", #town.districts, 4) }

local function add_openings(state: State, moves: { string })
	local seat = state.seats[state.turn]
	for slot, marker in seat.markers do
		if not marker.is_used then
			table.insert(moves, MARKER[slot])
		end
	end
	for _, marker in seat.markers do
		if marker.is_own and not marker.is_used then
			for district, move in LEAVE[marker.size] or {} :: { string } do
				if scoring.worth_around(seat, district) > 0 and not scoring.claim_in(state, district) then
					table.insert(moves, move)
				end
			end
		end
	end
end

-- A lane fills from its ends, so its free spaces always lie together.
local function add_stalls(state: State, moves: { string })
	for _, lane in town.districts[state.constable].lanes do
		local free = state.free[lane]
		if free > 0 then
			local space = town.lanes[lane].first
			while state.owners[space] > 0 do
				space += 1
			end
			table.insert(moves, STALL[space])
			if free > 1 then
				table.insert(moves, STALL[space + free - 1])
			end
		end
	end
end

local function legal(state: State): { string }
	local moves = {}
	if not state.has_begun then
		add_openings(state, moves)
		return moves
	end
	if state.held ~= "" then
		for square, visitor in state.visitors do
			if visitor == "" then
				table.insert(moves, SEAT[square])
			end
		end
		return moves
	end
	-- Actions cannot be passed up while a stall can be placed, which is what brings every game to its end.
	local can_build = state.actions > 0 and state.seats[state.turn].stalls > 0 and state.spaces_left > 0
	if can_build then
		add_stalls(state, moves)
	else
		table.insert(moves, "end")
	end
	if state.actions > 0 and table.find(state.visitors :: { string }, "") then
		table.insert(moves, "draw")
	end
	for _, exit in town.districts[state.constable].exits do
		if constable.may_enter(state, exit.district, can_build) then
			table.insert(moves, WALK[exit.district])
		end
	end
	return moves
end

return { legal = legal, meanings = meanings }
