--!strict
-- What each sort of move does, and how one turn leads to the next.
local combat = require("./combat")
local constants = require("./constants")
local deck = require("@kit/table/deck")
local events = require("./events")
local map = require("./map")
local motion = require("./motion")
local pieces = require("./pieces")
local tabletop = require("@kit/table")

local finds = deck.of("finds")

local function enemy_name(state: any): string
	return pieces.enemies[state.enemy].name
end

local function begin(state: any, phase: string, points: number)
	state.phase, state.points, state.has_spent, state.has_attacked = phase, points, false, false
end

local function next_hour(state: any, say: TableSay)
	if state.hour == constants.HOURS then
		say("The last hour has gone, and the factory is complete.")
		combat.finish(state, constants.FACTORY)
	else
		state.hour += 1
		begin(state, "start", 0)
	end
end

local function look(state: any, say: TableSay)
	local is_in_sight = pieces.sees(state.enemy, state.enemy_pose, map.place_of[state.pose])
	if is_in_sight and not state.is_alert then
		state.is_alert = true
		say("The {name} sees Hester, and the door slams.", { name = enemy_name(state), sound = "alarm", pause = 0.8 })
	end
end

local function end_turn(state: any, say: TableSay)
	if state.phase == "hunt" or state.enemy == 0 then
		next_hour(state, say)
	else
		look(state, say)
		begin(state, if state.is_alert then "hunt" else "patrol", pieces.movement(state))
	end
end

-- Gives the explorer back her turn after the factory has answered her.
local function resume(state: any, say: TableSay)
	state.phase = "fly"
	if state.points == 0 then
		end_turn(state, say)
	end
end

local function search(state: any, area: number, say: TableSay)
	local find = finds.named[state.holds[area]]
	state.reached[area] = true
	state.keys += find.keys
	state.most_health += find.health
	state.health += find.health
	local text = if find.keys > 0
		then "{card} in the dark: she has {keys} of {needed}."
		elseif find.health > 0 then "{card} in the dark: {health} more health, and as much more room for it."
		else "{card} in the dark but cobwebs."
	local sound = if find.keys > 0 then "key" elseif find.health > 0 then "boon" else "card"
	local needed = state.keys_needed
	say(text, {
		card = find.name,
		area = area,
		keys = state.keys,
		needed = needed,
		health = find.health,
		sound = sound,
		pause = 1,
	})
	if state.keys >= needed and state.keys - find.keys < needed then
		say("That is enough to open the Furnace.")
	end
end

local function enter(state: any, zone: number, say: TableSay)
	say("Hester enters {zone}.", { zone = map.zones[zone].name, sound = "door" })
	if map.zones[zone].is_boss then
		state.enemy, state.phase = pieces.BOSS, "place"
		return
	end
	for enemy, is_wrecked in state.wrecked do
		if not is_wrecked and enemy ~= pieces.BOSS then
			state.phase = "choose"
			return
		end
	end
	say("The factory has no piece left to send.")
end

-- Moves whichever piece has the turn along a route, and pays for it.
local function travel(state: any, route: { number }, say: TableSay)
	local is_enemy, cost = state.phase == "hunt", #route - 1
	local from, to = map.places[map.place_of[route[1]]], map.places[map.place_of[route[#route]]]
	state.points -= cost
	say(if from == to then "{name} turns {way} ({count} movement)." else "{name} moves ({count} movement).", {
		name = if is_enemy then "The " .. enemy_name(state) else "Hester",
		way = map.COMPASS[map.facing_of[route[#route]]],
		count = cost,
		player = if is_enemy then constants.FACTORY else constants.EXPLORER,
		route = route,
		is_enemy = is_enemy,
		pause = cost * 0.12,
	})
	if is_enemy then
		state.enemy_pose = route[#route]
		return
	end
	state.pose = route[#route]
	if to.area > 0 and not state.reached[to.area] then
		search(state, to.area, say)
	elseif from.zone == 0 and to.zone > 0 then
		enter(state, to.zone, say)
	elseif to.zone == 0 and state.enemy > 0 then
		say("She slips out unseen, and the {name} goes back.", { name = enemy_name(state) })
		combat.clear(state)
	end
end

local function after_spending(state: any, say: TableSay)
	state.has_spent = true
	if state.points == 0 and (state.phase == "fly" or state.phase == "hunt") then
		end_turn(state, say)
	end
end

local APPLY: { [string]: (state: any, detail: any, say: TableSay) -> () } = { ["end"] = function(state, _, say)
	end_turn(state, say)
end }

function APPLY.roll(state: any, _: any, say: TableSay)
	-- Drawn before the die, so that a bot which compares a roll with a step meets the same card in both.
	local card = events.draw(state)
	state.die = tabletop.roll(state, 6)
	begin(state, "fly", state.die + pieces.explorer.move)
	local values = { hour = state.hour, pips = state.die, count = state.points }
	say("Hour {hour}: Hester rolls {pips}, for {count} movement.", values)
	events.resolve(state, card, say)
end

function APPLY.step(state: any, _: any, say: TableSay)
	state.die = 0
	begin(state, "fly", 1)
	say("Hour {hour}: Hester takes one careful step.", { hour = state.hour })
	events.resolve(state, events.draw(state), say)
end

function APPLY.go(state: any, place: number, say: TableSay)
	local reach = motion.reach(state, state.phase == "hunt", state.points)
	travel(state, motion.route(state, reach, motion.arrival(reach, place)), say)
	after_spending(state, say)
end

function APPLY.turn(state: any, way: string, say: TableSay)
	local from = if state.phase == "hunt" then state.enemy_pose else state.pose
	local facing = map.turned(map.facing_of[from], if way == "left" then -1 else 1)
	travel(state, { from, map.pose(map.place_of[from], facing) }, say)
	after_spending(state, say)
end

function APPLY.attack(state: any, side: string, say: TableSay)
	local is_enemy = state.phase == "hunt"
	local reach = motion.reach(state, is_enemy, state.points - 1)
	local pose = combat.openings(state, is_enemy, reach, state.points)[table.find(combat.SIDES, side) :: number]
	if reach.costs[pose] > 0 then
		travel(state, motion.route(state, reach, pose), say)
	end
	state.points -= 1
	combat.attack(state, is_enemy, say)
	after_spending(state, say)
end

function APPLY.choose(state: any, enemy: number, say: TableSay)
	state.enemy, state.phase = enemy, "place"
	say("The factory sends the {card}.", { card = enemy_name(state) })
end

function APPLY.place(state: any, pose: number, say: TableSay)
	state.enemy_pose = pose
	local values = { card = enemy_name(state), way = map.COMPASS[map.facing_of[pose]], placed = pose, pause = 0.6 }
	say("The {card} stands at the far end, facing {way}.", values)
	resume(state, say)
end

function APPLY.upgrade(state: any, enemy: number, say: TableSay)
	state.upgrades[enemy] = state.card
	say("The {name} gets the {card}.", { name = pieces.enemies[enemy].name, card = state.card })
	resume(state, say)
end

function APPLY.drag(state: any, place: number, say: TableSay)
	local reach = motion.reach(state, false, events.cards.named[state.card].amount)
	local route = motion.route(state, reach, map.pose(place, 1))
	state.pose = route[#route]
	local text = if #route > 1 then "The crane drags Hester away." else "The crane lets Hester be."
	say(text, { route = route, is_enemy = false })
	resume(state, say)
end

function APPLY.spin(state: any, facing: number, say: TableSay)
	local route = { state.pose, map.pose(map.place_of[state.pose], facing) }
	state.pose = route[2]
	say("The crane leaves Hester facing {way}.", { way = map.COMPASS[facing], route = route, is_enemy = false })
	resume(state, say)
end

function APPLY.walk(state: any, _: any, say: TableSay)
	local route = motion.patrol(state)
	state.enemy_pose = route[#route]
	state.points -= #route - 1
	local values = {
		name = enemy_name(state),
		count = #route - 1,
		route = route,
		is_enemy = true,
		pause = #route * 0.12,
	}
	say("The {name} walks {count} straight on.", values)
	look(state, say)
	if state.is_alert and state.points > 0 then
		state.phase, state.has_spent = "hunt", true
	else
		next_hour(state, say)
	end
end

function APPLY.face(state: any, facing: number, say: TableSay)
	local route = { state.enemy_pose, map.pose(map.place_of[state.enemy_pose], facing) }
	state.enemy_pose = route[2]
	local values = { name = enemy_name(state), way = map.COMPASS[facing], route = route, is_enemy = true }
	say("At a wall, the {name} spends its turn turning {way}.", values)
	look(state, say)
	next_hour(state, say)
end

return function(state: any, move: string, say: TableSay)
	local sort, detail = string.match(move, "^(%a+) ?(.*)$")
	APPLY[sort :: string](state, tonumber(detail) or detail, say)
end
