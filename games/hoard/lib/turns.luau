--!strict
-- The order of play: turns, planned moves, rounds and the setting sun.
local actions = require("./actions")
local dice = require("./dice")
local dungeon = require("./dungeon")
local heroes = require("./heroes")
local lair = require("./lair")
local tabletop = require("@kit/table")

type State = any

local turns = {}

-- The first hero inside from this many seats after the leader, before the round is over.
local function first_inside(state: State, skipped: number): number?
	local players = #state.heroes
	for offset = skipped, players - 1 do
		local seat = (state.leader + offset - 1) % players + 1
		if state.heroes[seat].status == "inside" then
			return seat
		end
	end
	return nil
end

local function next_inside(state: State): number?
	return first_inside(state, (state.seat - state.leader) % #state.heroes + 1)
end

function turns.start_round(state: State)
	local seat = first_inside(state, 0)
	state.seat = seat or 1
	state.phase = if not seat then "over" elseif state.options.simultaneous then "plan" else "act"
end

local function do_gates_shut(state: State, say: TableSay): boolean
	if state.round >= dungeon.NIGHT then
		say("Night falls, and the gates shut.", { sound = "gates", pause = 2 })
		return true
	elseif state.round < dungeon.DUSK then
		return false
	end
	local face = dice.sun(state)
	if face == "moon" then
		say("Dusk: the sun die shows a moon, and the gates shut.", { sun = face, sound = "gates", pause = 2 })
	else
		say("Dusk: the sun die shows a {sun}, so the gates stay open.", { sun = face, sound = "omen", pause = 1.5 })
	end
	return face == "moon"
end

local function end_round(state: State, say: TableSay)
	if first_inside(state, 0) and do_gates_shut(state, say) then
		for seat, hero in state.heroes do
			if hero.status == "inside" then
				heroes.kill(state, hero)
				say("{player} is shut in with the dragon, and dies.", { player = seat })
			end
		end
		lair.settle(state, say)
	elseif first_inside(state, 0) then
		state.round += 1
	end
	turns.start_round(state)
end

local function carry_out(state: State, say: TableSay)
	local hero = state.heroes[state.seat]
	local order: string = hero.order
	hero.order = ""
	if table.find(actions.legal(state, hero), order) then
		actions.take(state, hero, order, say)
	else
		say("{player}'s plan is foiled.", { player = state.seat })
	end
end

-- After a move, plays on until somebody has a choice to make.
function turns.go_on(state: State, say: TableSay)
	local are_planned: boolean = state.options.simultaneous
	lair.settle(state, say)
	while state.phase == "act" do
		local hero = state.heroes[state.seat]
		if hero.status == "inside" and state.extra > 0 then
			state.extra -= 1
			return
		elseif hero.status == "inside" and heroes.can(hero, "mends") then
			heroes.heal(hero, 1)
		end
		state.extra = 0
		local seat = next_inside(state)
		if not seat then
			return end_round(state, say)
		end
		state.seat = seat
		if not are_planned then
			return
		end
		carry_out(state, say)
		lair.settle(state, say)
	end
end

-- Keeps a plan secret. Once all have one, the d12 says who goes first, and they are carried out in turn.
function turns.plan(state: State, order: string, say: TableSay)
	state.heroes[state.seat].order = order
	local seat = next_inside(state)
	if seat then
		say("{player} has a plan.", { player = state.seat })
		state.seat = seat
		return
	end
	state.leader = (dice.d12(state) - 1) % #state.heroes + 1
	state.phase, state.seat = "act", first_inside(state, 0) :: number
	say("The plans are shown, and the d12 puts {player} first.", { player = state.seat })
	carry_out(state, say)
	turns.go_on(state, say)
end

function turns.winners(state: State): { number }?
	if state.phase ~= "over" then
		return nil
	end
	local golds: { number } = {}
	for seat, hero in state.heroes do
		golds[seat] = if hero.status == "out" then heroes.gold(hero) else -1
	end
	return if math.max(unpack(golds)) < 0 then {} else tabletop.highest(golds)
end

return turns
