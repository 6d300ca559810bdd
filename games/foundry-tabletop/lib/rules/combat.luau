--!strict
-- Attacks: which side they strike, what they do, and the ends that they bring.
local constants = require("./constants")
local map = require("./map")
local pieces = require("./pieces")

-- A side's number is also the damage that it adds, plus 1.
local SIDES = { "front", "side", "behind" }
local STRIKES = {
	"{name} attacks {target} from the front: {damage} damage.",
	"{name} attacks {target} from the side (+1): {damage} damage.",
	"{name} attacks {target} from behind (+2): {damage} damage.",
}

local combat = { SIDES = SIDES, AIM = 1 }

-- Which side of a piece an attacker is on. A diagonal counts as the worse of its two.
function combat.side(attacker: number, target: number): number
	local offset = map.places[map.place_of[attacker]].at - map.places[map.place_of[target]].at
	local way = map.WAYS[map.facing_of[target]]
	local ahead, across = vector.dot(offset, way), math.abs(offset.x * way.y - offset.y * way.x)
	return if ahead >= across then 1 elseif -ahead > across then 3 else 2
end

-- By side, the cheapest pose in reach from which to attack it with movement to spare for that, or 0.
function combat.openings(state: any, is_enemy: boolean, reach: any, points: number): { number }
	local piece = if is_enemy then pieces.enemies[state.enemy] else pieces.explorer
	local target = if is_enemy then state.pose else state.enemy_pose
	local found = { 0, 0, 0 }
	for _, pose in piece.covered_from[map.place_of[target]] do
		local cost = reach.costs[pose]
		local area = map.places[map.place_of[pose]].area
		if cost and cost < points and (area == 0 or state.reached[area]) then
			local side = combat.side(pose, target)
			if found[side] == 0 or cost < reach.costs[found[side]] then
				found[side] = pose
			end
		end
	end
	return found
end

function combat.damage(state: any, is_enemy: boolean, side: number): number
	if is_enemy then
		return pieces.rating(state, state.enemy, "damage") + side - 1
	end
	return pieces.explorer.damage + side - 1 + state.charge + (if state.die == 0 then combat.AIM else 0)
end

function combat.finish(state: any, winner: number)
	state.phase, state.winner = "over", winner
end

function combat.hurt(state: any, damage: number, say: TableSay)
	state.health = math.max(0, state.health - damage)
	if state.health == 0 then
		say("Hester has no health left, and her machine falls.")
		combat.finish(state, constants.FACTORY)
	end
end

-- Takes the enemy in play off the board.
function combat.clear(state: any)
	state.enemy, state.enemy_pose, state.wounds, state.is_alert, state.crippled = 0, 0, 0, false, 0
end

local function wound(state: any, damage: number, say: TableSay)
	local enemy = state.enemy
	local name = pieces.enemies[enemy].name
	state.wounds += damage
	if state.wounds >= pieces.rating(state, enemy, "health") then
		say("The {name} is wrecked.", {
			name = name,
			wreck = enemy,
			pose = state.enemy_pose,
			sound = "blast",
			pause = 0.8,
		})
		state.wrecked[enemy] = true
		combat.clear(state)
		if enemy == pieces.BOSS then
			say("The fires go out, and the workers are free.")
			combat.finish(state, constants.EXPLORER)
		end
	elseif not state.is_alert then
		state.is_alert = true
		say("The {name} is roused, and the door slams.", { name = name, sound = "alarm" })
	end
end

-- Attacks from where the piece stands.
function combat.attack(state: any, is_enemy: boolean, say: TableSay)
	local from = if is_enemy then state.enemy_pose else state.pose
	local target = if is_enemy then state.pose else state.enemy_pose
	local side = combat.side(from, target)
	local damage = combat.damage(state, is_enemy, side)
	local enemy = pieces.enemies[state.enemy].name
	if not is_enemy and state.die == 0 then
		say("She takes careful aim (+{count}).", { count = combat.AIM })
	end
	if not is_enemy and state.charge > 0 then
		say("She loads the hot rivet (+{count}).", { count = state.charge })
		state.charge = 0
	end
	say(STRIKES[side], {
		name = if is_enemy then "The " .. enemy else "Hester",
		target = if is_enemy then "Hester" else "the " .. enemy,
		damage = damage,
		from = from,
		to = target,
		is_enemy = is_enemy,
		sound = if is_enemy then "hurt" else "shot",
		pause = 1,
	})
	state.has_attacked = true
	if is_enemy then
		combat.hurt(state, damage, say)
	else
		wound(state, damage, say)
	end
end

return combat
