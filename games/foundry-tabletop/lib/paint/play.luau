--!strict
-- What stands and happens on the board, in the board's own pixels.
local board = require("./board")
local cards = require("./cards")
local constants = require("../rules/constants")
local deck = require("@kit/table/deck")
local map = require("../rules/map")
local pieces = require("../rules/pieces")

-- The seconds that a piece takes for 1 movement.
local STRIDE = 0.12
local CELL = board.CELL

local finds = deck.of("finds")

local function centre(pose: number): vector
	return board.centre(map.place_of[pose])
end

local function is_outside(pose: number): boolean
	return map.places[map.place_of[pose]].zone == 0
end

local function angle_of(pose: number): number
	return if is_outside(pose) then -90 else (map.facing_of[pose] - 1) * 90
end

-- The line of the last move that has this value.
local function told(table_now: any, key: string): any
	for _, line in table_now.told do
		if line[key] ~= nil then
			return line
		end
	end
	return nil
end

-- The seconds since the moving piece arrived: less than 0 on its way.
local function since_arrival(table_now: any): number
	local line = told(table_now, "route")
	return table_now.age - (if line then (#line.route - 1) * STRIDE else 0)
end

local function stance(pose: number, is_enemy: boolean, table_now: any): (vector, number)
	local line = told(table_now, "route")
	if not line or line.is_enemy ~= is_enemy or since_arrival(table_now) >= 0 then
		return centre(pose), angle_of(pose)
	end
	local done, share = math.modf(table_now.age / STRIDE)
	local from, to = line.route[done + 1], line.route[math.min(done + 2, #line.route)]
	local way = centre(to) - centre(from)
	if is_outside(from) or is_outside(to) then
		return centre(from) + way * share, math.deg(math.atan2(way.y, way.x))
	end
	return centre(from) + way * share, angle_of(from) + ((angle_of(to) - angle_of(from) + 180) % 360 - 180) * share
end

local function mark(square: number, fill: string, stroke: string?)
	local at = board.centre(square)
	draw.rect(at.x - CELL / 2 + 2, at.y - CELL / 2 + 2, CELL - 4, CELL - 4, {
		fill = fill,
		stroke = stroke,
		width = 2,
		radius = 4,
	})
end

local function watched_squares(enemy: number, pose: number, is_alert: boolean)
	for _, square in map.zones[map.places[map.place_of[pose]].zone].squares do
		if table.find(pieces.enemies[enemy].covers[pose], square) then
			mark(square, "#ff30205a", "#ff5a40")
		elseif not is_alert and square ~= map.place_of[pose] and pieces.sees(enemy, pose, square) then
			mark(square, "#ffe45a70")
		end
	end
end

local function rising(text: string, at: vector, age: number, color: string)
	if age > 0 and age < 1.5 then
		local x = math.clamp(at.x, 70, board.SIZE.x - 70)
		local y = math.max(at.y - 26, 44) - draw.ease("out_cubic", age / 1.5) * 22
		local style: DrawText = { size = 20, bold = true, color = color, align = "centre", valign = "middle" }
		local width = draw.measure(text, style) + 16
		draw.push({ opacity = math.min(1, (1.5 - age) * 3) })
		draw.rect(x - width / 2, y - 14, width, 28, { fill = "#140e0ce0", radius = 14 })
		draw.text(text, x, y, style)
		draw.pop()
	end
end

local function areas(view: any, table_now: any)
	local line = told(table_now, "area")
	for area, place in map.areas do
		local at = board.centre(place)
		local turning = if line and line.area == area then since_arrival(table_now) / 0.3 else 1
		if view.reached[area] and turning > 0 then
			board.picture(finds.named[view.holds[area]].picture, at, 22, 0, 0.45)
		end
		if not view.reached[area] or turning < 1 then
			board.picture("art/dark.svg", at, CELL, 0, if view.reached[area] then math.min(1, 1 - turning) else 1)
		end
	end
end

local function doors(view: any)
	for number, door in map.doors do
		local is_locked = map.zones[door.zone].is_boss and view.keys < view.keys_needed
		local is_slammed = view.is_alert and door.zone == map.places[map.place_of[view.pose]].zone
		local shut = draw.tween(`door {number}`, if is_locked or is_slammed then 1 else 0, 0.35)
		if shut > 0.02 then
			draw.push({ x = door.at.x * CELL, y = door.at.y * CELL, angle = (door.inward - 1) * 90 })
			for _, top in { -15, 15 - 15 * shut } do
				draw.rect(-18, top, 36, 15 * shut, {
					fill = if is_locked then "#4a464d" else "#b8281c",
					stroke = "ink",
				})
			end
			draw.pop()
		end
		if is_locked then
			board.picture("art/cards/key.svg", door.at * CELL - vector.create(8, 0), 18)
			local style: DrawText = { size = 17, bold = true, color = "paper", valign = "middle", align = "centre" }
			draw.text(view.keys_needed, door.at.x * CELL + 9, door.at.y * CELL, style)
		end
	end
end

local function enemy(view: any, table_now: any)
	local piece = pieces.enemies[view.enemy]
	local at, angle = stance(view.enemy_pose, true, table_now)
	local landed = if told(table_now, "placed") then math.min(1, table_now.age * 2) else 1
	local landing = 1 - draw.ease("out_bounce", landed)
	cards.figure(piece, at, angle, (if piece.role == "boss" then 22 else 19) * (1 + landing))
	local health = pieces.rating(view, view.enemy, "health")
	local left = at.x - health * 2.5
	draw.rect(left - 1.5, at.y + 16, health * 5 + 2, 8, { fill = "#140e0c", radius = 2 })
	for pip = 1, health do
		draw.rect(left + pip * 5 - 5, at.y + 17.5, 4, 5, if pip <= health - view.wounds then "#ff6a50" else "#4a3a36")
	end
	if view.is_alert then
		draw.circle(at.x + 15, at.y - 16, 8, { fill = "#ffe45a", stroke = "ink" })
		draw.text("!", at.x + 15, at.y - 16, {
			size = 13,
			bold = true,
			color = "ink",
			align = "centre",
			valign = "middle",
		})
	end
end

local function happenings(table_now: any)
	local age = since_arrival(table_now)
	local attack, wreck = told(table_now, "damage"), told(table_now, "wreck")
	local find = told(table_now, "area")
	if wreck and age < 0.25 then
		cards.figure(pieces.enemies[wreck.wreck], centre(wreck.pose), angle_of(wreck.pose), 19)
	elseif wreck then
		draw.particles("blast", centre(wreck.pose).x, centre(wreck.pose).y, { age = age - 0.25 })
	end
	if attack then
		local from, to = centre(attack.from), centre(attack.to)
		if age > 0 and age < 0.4 then
			local color = draw.fade(if attack.is_enemy then "#ff4a3a" else "#6ff0ff", 1 - age / 0.4)
			draw.line(from.x, from.y, to.x, to.y, color, 6)
			draw.circle(to.x, to.y, 10 + age * 50, { fill = color, blur = 10 })
		end
		rising(`−{attack.damage}`, to, age, "#ff8a70")
	end
	if find and age > 0 and age < 1.5 then
		local at = board.centre(map.areas[find.area])
		local size = 54 * draw.ease("out_back", math.min(1, age * 3, (1.5 - age) * 4))
		draw.circle(at.x, at.y, size * 0.6, { fill = "#fff0b0c0", blur = 14 })
		board.picture(finds.named[find.card].picture, at, math.max(size, 1))
		rising(find.card, at + vector.create(0, if at.y < 80 then 70 else -10), age, "brass")
	end
end

-- Lights each place that can be chosen, beneath the kit's ring.
local function destinations(table_now: any)
	for _, move in table_now.moves do
		local sort, number = unpack(string.split(move, " "))
		if sort == "go" or sort == "drag" then
			local at = board.centre(tonumber(number) :: number)
			draw.circle(at.x, at.y, 15, if table_now.turn == constants.EXPLORER then "#3cf0dc70" else "#ff604070")
		end
	end
end

-- The piece as it would stand after the move that is pointed at.
local function preview(view: any, pose: number, is_enemy: boolean)
	if is_enemy then
		watched_squares(view.enemy, pose, view.is_alert)
	end
	draw.push({ opacity = 0.6 })
	cards.figure(if is_enemy then pieces.enemies[view.enemy] else pieces.explorer, centre(pose), angle_of(pose), 17)
	draw.pop()
end

-- `route` is the way that the pointed move would take a piece, if any.
return function(view: any, table_now: any, route: { number }?, is_enemy: boolean)
	areas(view, table_now)
	doors(view)
	if since_arrival(table_now) >= 0 then
		if view.enemy_pose > 0 and not (route and is_enemy) then
			watched_squares(view.enemy, view.enemy_pose, view.is_alert)
		end
		local is_aiming = view.enemy_pose > 0 and table_now.turn == constants.EXPLORER
		for _, square in if is_aiming then pieces.explorer.covers[view.pose] else {} do
			mark(square, "#3cc9bc30", "#6ff0ffa0")
		end
	end
	destinations(table_now)
	if route then
		for index = 2, #route do
			local from, to = centre(route[index - 1]), centre(route[index])
			draw.line(from.x, from.y, to.x, to.y, if is_enemy then "#ffb0a0" else "#9ff8f0", 4)
		end
		preview(view, route[#route], is_enemy)
	end
	if view.enemy_pose > 0 then
		enemy(view, table_now)
	end
	local at, angle = stance(view.pose, false, table_now)
	cards.figure(pieces.explorer, at, angle, 19)
	happenings(table_now)
end
