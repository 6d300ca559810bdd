--!strict
-- A game in progress: what stands on the board, and how the last move's pieces get there.
local board = require("./board")
local constable = require("../constable")
local figures = require("./figures")
local moves = require("../moves")
local places = require("./places")
local scoring = require("../scoring")
local town = require("../town")
local tray = require("./tray")
local visitors = require("../visitors")

type State = any -- As in lib/state.luau.

local FLIGHT = 0.45
local GOLD, GAIN, LOSS = "#ffd24a", "#1d6b34", "#a3241b"

local function was_told(here: any, key: string, place: number): boolean
	for _, line in here.told do
		if line[key] == place then
			return true
		end
	end
	return false
end

-- Where a piece is that the last move may have sent in an arc from `from` to `to`.
local function flown(here: any, is_new: boolean, from: vector, to: vector): vector
	local share = if is_new then draw.ease("in_out_quad", math.min(1, here.age / FLIGHT)) else 1
	return from + (to - from) * share - vector.create(0, math.sin(share * math.pi) * 40)
end

local function light_lanes(view: State)
	local around = town.districts[view.constable].lanes
	for lane, free in view.free do
		local has_scored = free == 0 and scoring.multiple(view, lane) > 0
		local lit = draw.tween(`lane {lane}`, if table.find(around, lane) and not view.is_over then 1 else 0, 0.4)
		board.along(lane, function(length)
			if has_scored then
				draw.rect(0, -19, length, 38, "#4a2c1470")
			end
			if lit > 0 then
				local fill = draw.fade("#fffbe0", 0.3 * lit)
				draw.rect(0, -21, length, 42, { fill = fill, stroke = draw.fade("#24346b", lit), width = 3 })
			end
		end)
	end
end

-- Beside each lane that has both its visitors: what it pays, in gold until it has.
local function draw_multiples(view: State)
	for number, lane in town.lanes do
		local times = scoring.multiple(view, number)
		if times > 0 then
			local way = vector.normalize(places.squares[lane.to] - places.squares[lane.from])
			local at = places.spaces[lane.last] + way * 31
			if view.free[number] > 0 then
				figures.plate(`×{times}`, at, 12, GOLD, figures.INK)
			else
				figures.plate(`×{times}`, at, 12, "#4a3320", "#e2cba6")
			end
		end
	end
end

local function draw_pieces(view: State, here: any)
	for space, owner in view.owners do
		if owner > 0 then
			local at = flown(here, was_told(here, "built", space), places.supply(owner), places.spaces[space])
			figures.stall(at, 0.92, here.colors[owner], town.spaces[space].value)
		end
	end
	for _, claim in view.claims do
		local lies = places.districts[claim.district] + vector.create(-28, 4)
		local lay = places.marker(claim.seat, claim.size - 1)
		local at = flown(here, was_told(here, "claimed", claim.district), lay, lies)
		figures.marker(at, 16, here.colors[claim.seat], claim.size, 0)
	end
	for square, name in view.visitors do
		if name == "" then
			board.square_name(square)
		else
			local stands, rank = places.squares[square], visitors.rank[name]
			local at = flown(here, was_told(here, "seated", square), places.CARD, stands + vector.create(0, 10))
			figures.person(figures.picture(name), at, 74)
			figures.plate(rank, stands + vector.create(0, 29), 11, figures.RANK_COLORS[rank], "#ffffff")
		end
	end
	local goal = places.districts[view.constable] + vector.create(0, 12)
	local at = draw.tween("constable", goal, FLIGHT, "in_out_quad")
	local stride = math.abs(math.sin(vector.magnitude(goal - at) / 14)) * 6
	figures.person("art/constable.svg", at - vector.create(0, stride), 70)
end

local function caption(at: vector, above: string, below: string, color: string)
	draw.circle(at.x, at.y, 22, figures.CREAM)
	figures.label(above, at.x, at.y - 8, 11, figures.INK)
	figures.label(below, at.x, at.y + 6, 14, color)
end

-- Gold rings are faint on pale stone, so each legal place also gets the player's colour, and what it costs or pays.
local function draw_offers(view: State, here: any)
	local function halo(at: vector, radius: number)
		draw.circle(at.x, at.y, radius + 5, { stroke = here.colors[view.turn], width = 8 })
	end
	for _, text in here.moves do
		local move = moves.meanings[text]
		local district = places.districts[move.place]
		if move.sort == "stall" then
			halo(places.spaces[move.place], 17)
		elseif move.sort == "seat" then
			halo(places.squares[move.place], 19)
		elseif move.sort == "walk" then
			local toll = view.toll * #constable.payees(view, constable.exit_to(view, move.place).lane)
			halo(district, 23)
			caption(district, "walk", if toll == 0 then "free" else `−{toll}`, if toll == 0 then GAIN else LOSS)
		elseif move.sort == "leave" then
			-- The 4 comes later in the list, and so covers the 2.
			halo(district, 23)
			caption(district, "leave", `+{scoring.worth_around(view.seats[view.turn], move.place) * move.size}`, GAIN)
		end
	end
end

-- Points rise from where they were won.
local function draw_gains(here: any)
	local age, gains = here.age - FLIGHT, {} :: { [number]: number }
	if age < 0 or age > 1.8 then
		return
	end
	for _, line in here.told do
		local at = places.lanes[line.scored] or places.districts[line.claimed]
		if at then
			draw.particles("coins", at.x, at.y, { age = age })
		end
	end
	draw.push({ y = -24 * draw.ease("out_cubic", math.min(1, age)), opacity = math.min(1, (1.8 - age) * 3) })
	for _, line in here.told do
		local lane: number = line.paid_lane or line.crossed or 0
		local at = places.lanes[lane] or places.districts[line.claimed]
		if at then
			local earlier = gains[lane] or 0
			gains[lane] = earlier + 1
			local text = if line.toll then `−{line.toll}` else `+{line.points}`
			local spot = vector.create(at.x, math.max(at.y, 44) + earlier * 30)
			figures.plate(text, spot, if line.toll then 16 else 24, figures.CREAM, here.colors[line.player])
		end
	end
	draw.pop()
end

-- A drawn card springs out of the bag, and then settles beside it.
local function draw_held(view: State, here: any)
	if view.held ~= "" then
		local out = draw.ease("out_back", math.min(1, here.age / 0.35))
		local settled = draw.ease("in_out_cubic", math.clamp((here.age - 0.9) / 0.35, 0, 1))
		local high = places.BAG + vector.create(-130, -110) * out
		figures.card(view.held, high + (places.CARD - high) * settled, 1.4 * out * (1 - settled) + 0.69 * settled)
	end
end

return function(view: State, here: any)
	board.streets()
	light_lanes(view)
	board.markings()
	tray(view, here)
	draw_offers(view, here)
	draw_pieces(view, here)
	draw_multiples(view)
	draw_gains(here)
	draw_held(view, here)
end
