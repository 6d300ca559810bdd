--!strict
-- How well a seat stands, for bots. A hero makes for the lair while it wants more and has the time, and
-- then for a gate.
local actions = require("./actions")
local cards = require("./cards")
local dungeon = require("./dungeon")
local heroes = require("./heroes")
local lair = require("./lair")
local rooms = require("./rooms")
local routes = require("./routes")

type State = any
type Hero = any

-- What it is worth to be alive, to have gold enough, and to be a turn further on.
local ALIVE, PRIZE, TURN = 500, 800, 12
local NO_PLAN = { sort = "", number = 0 }
-- The haul that a hero is content with, and its faith in getting that. More gold counts for little, or a bot that
-- happens to foresee a lucky draw would never stop.
local ENOUGH, HOPE = 500, 0.7
-- The turns that a step takes, with walls and mishaps, and about the longest way home.
local PACE, FARTHEST = 1.2, 12
-- By health, with the last for any more.
local FRAILTY = { 75, 56, 40, 27, 17, 10, 6, 3, 0 }

-- The nearest column or row that the lair may be in, and how far apart those lie. Markers that the last move turned
-- count as unturned, for the reason given in routes.luau.
local function likely_line(state: State, axis: number, near: number): (number, number)
	local best, first, last = math.huge, math.huge, 0
	local markers: { number }, found: number = state.markers[axis], state.lair[axis]
	for line, cell in markers do
		if cell == 0 or cell == state.fresh then
			best = if math.abs(line - near) < math.abs(best - near) then line else best
			first, last = math.min(first, line), line
		elseif line == found then
			return line, 0
		end
	end
	return best, last - first
end

local function turns_held_up(state: State, seat: number, hero: Hero): number
	local barrier = if hero.cell == state.fresh then nil else rooms.barrier(hero)
	local tries = math.min(hero.tries, 10)
	if seat == state.seat and state.phase == "fight" then
		return state.monster_health / 2
	elseif barrier then
		return if barrier == "fence" then 8 - tries * 0.7 else 1.2 - tries * 0.1
	end
	return if seat == state.seat then -state.extra else 0
end

-- The gold that would beat everyone who has left, and everyone who is not still in the lair.
local function gold_to_beat(state: State, hero: Hero): (number, number)
	local safe: number, carried: number = 0, 0
	for _, other in state.heroes do
		if other ~= hero and not lair.holds(state, other) then
			local gold = heroes.gold(other) + 10
			carried = math.max(carried, gold)
			safe = math.max(safe, if other.status == "out" then gold else 0)
		end
	end
	return safe, carried
end

return function(state: State, seat: number): number
	local hero = state.heroes[seat]
	if hero.health == 0 then
		return 0
	end
	local cell, health, gold = hero.cell, hero.health, heroes.gold(hero)
	local turns, probed = turns_held_up(state, seat, hero), if state.searched[1] == cell then state.searched[2] else 0

	-- A plan counts as if it had been carried out.
	local plan = actions.parts[hero.order] or NO_PLAN
	if plan.sort == "go" or plan.sort == "slip" then
		cell, turns = dungeon.beside[cell][plan.number], if plan.sort == "slip" then 0.5 else 0
	elseif plan.sort == "search" then
		probed = plan.number
	elseif plan.sort == "loot" then
		gold += 100
	elseif plan.sort == "rest" then
		health = math.min(health + actions.rest_gain(hero), cards.named[hero.name].most_health)
	elseif plan.sort == "climb" or plan.sort == "open" then
		turns -= 1
	elseif plan.sort == "drink" then
		health += cards.named.Potion.amount
	elseif plan.sort == "duel" and state.options.rewards then
		gold += heroes.gold(state.heroes[plan.number]) / 5
	end

	local needed, hoped = gold_to_beat(state, hero)
	local wanted = math.max(ENOUGH, hoped)
	local share = math.min(1, gold / wanted)
	local banked = ALIVE + PRIZE * (if share < 1 then share * HOPE else 1) + gold / 100
	if hero.status == "out" or plan.sort == "leave" then
		return banked + TURN * 2
	end
	local fitness = health + 4 * (#hero.trophies + #hero.gear) - FRAILTY[math.min(health, #FRAILTY)]
	if share < 1 then
		local column, across = likely_line(state, 1, dungeon.x[cell] - dungeon.depths_at[1] + 1)
		local row, down = likely_line(state, 2, dungeon.y[cell] - dungeon.depths_at[2] + 1)
		local target = dungeon.deep_cell(column, row)
		local steps = routes.straight[target][cell] + (across + down) / 8 + routes.to_gate[target] + 1
		-- One who cannot win by leaving has nothing to lose.
		if state.round + steps * PACE <= dungeon.DUSK + (if gold < needed then 2 else 0) then
			turns += routes.turns(state, cell, routes.straight[target], 0, probed) + FARTHEST
			return ALIVE + PRIZE * (HOPE + share * (1 - HOPE)) + fitness - TURN * turns
		end
	end
	return banked + fitness - TURN * (turns + routes.turns(state, cell, routes.to_gate, 1, probed))
end
