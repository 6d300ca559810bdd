--!strict
-- What the match screen says about each move, and about what to do now.
local actions = require("../lib/actions")
local board = require("./board")
local cards = require("../lib/cards")
local dice = require("../lib/dice")
local dungeon = require("../lib/dungeon")
local fights = require("../lib/fights")
local heroes = require("../lib/heroes")
local lair = require("../lib/lair")
local maze = require("../lib/maze")
local rooms = require("../lib/rooms")
local trays = require("./trays")

type State = any
type Hero = any
type Described = { label: string, help: string?, at: vector?, radius: number? }

local MEETING: { [string]: string } = {
	attack = "Most monsters fight back, and some flee.",
	wait = "It may pass you by, or bite first and then fight.",
	run = "Go back a room. It may bite you as you turn.",
}

local advice = {}
local ACTIONS: { [string]: (State, Hero, number) -> Described } = {}

local function risk(view: State): string
	return `The dragon wakes 1 time in {#view.decks.dragon.pile}.`
end

function ACTIONS.go(view: State, hero: Hero, side: number): Described
	local cell = dungeon.beside[hero.cell][side]
	local label, help = `Go {dungeon.SIDES[side]}`, nil :: string?
	if view.tiles[cell] == maze.UNEXPLORED then
		label, help = `Explore {dungeon.SIDES[side]}`, "Turn up a tile. A red mark also turns up a room card."
	elseif view.tiles[cell] == maze.LAIR then
		label, help = "Enter the lair", `Take a treasure. {risk(view)}`
	elseif dungeon.is_gate[cell] then
		help = "Before dusk, you can leave only with loot."
	end
	return { label = label, help = help, at = board.place(cell), radius = board.CELL * 0.38 }
end

function ACTIONS.slip(_: State, hero: Hero, side: number): Described
	local at = board.place(dungeon.beside[hero.cell][side])
	return { label = "Go through the wall", help = "This uses up your Hidden passage.", at = at, radius = 15 }
end

function ACTIONS.search(_: State, hero: Hero, side: number): Described
	local wits = heroes.stat(hero, "wits")
	local odds = if heroes.can(hero, "digs") then "You always find" else `A d12 of {wits} or less finds`
	local help = `{odds} a passage. It takes your turn.`
	return { label = "Search this wall", help = help, at = board.edge(hero.cell, side), radius = 12 }
end

function ACTIONS.leave(view: State, hero: Hero): Described
	local at, help = board.place(actions.exit(view, hero)), "You are safe, and cannot come back."
	return { label = `Leave with {heroes.gold(hero)} gold`, help = help, at = at, radius = board.CELL * 0.45 }
end

function ACTIONS.rest(_: State, hero: Hero): Described
	local gain = math.min(actions.rest_gain(hero), cards.named[hero.name].most_health - hero.health)
	return { label = if gain > 0 then `Rest, and heal {gain}` else "Wait here", help = "It takes your turn." }
end

function ACTIONS.loot(view: State): Described
	return { label = "Take another treasure", help = risk(view) }
end

function ACTIONS.open(): Described
	return { label = "Try the door", help = "A sun or a cloud opens it, and you move at once." }
end

function ACTIONS.climb(view: State, hero: Hero): Described
	local twice = if cards.named[hero.barrier].times > 1 then ", twice running" else ""
	return { label = "Climb the fence", help = `Roll {rooms.fence_need(view, hero)} or less{twice}, and move at once.` }
end

function ACTIONS.drink(): Described
	return { label = "Drink your potion", help = `Heal {cards.named.Potion.amount}. It does not take your turn.` }
end

function ACTIONS.ring(_: State, hero: Hero): Described
	return { label = `Use the {heroes.ring(hero).name}`, help = `{heroes.ring(hero).text} It does not take your turn.` }
end

function ACTIONS.duel(view: State, _: Hero, seat: number): Described
	local help = `One blow: the loser takes {fights.DUEL_HARM} wounds.`
	return { label = `Attack the {view.heroes[seat].name}`, help = help }
end

local function odds_of(view: State, throw: string): string
	local monster, wins, losses = cards.named[view.monster], 0, 0
	for _, face in dice.SUN_FACES do
		local ours = heroes.stat(view.heroes[view.seat], fights.STAT[throw]) + fights.edge(throw, monster[face])
		local theirs = monster.power + fights.edge(monster[face], throw)
		wins += if ours > theirs then 1 else 0
		losses += if ours < theirs then 1 else 0
	end
	return `Of 6 rolls, {wins} win, {6 - wins - losses} tie and {losses} lose.`
end

local function on_tray(view: State, choice: string, help: string): Described
	local label = string.gsub(choice, "^.", string.upper)
	return { label = label, help = help, at = trays.choice_place(view, choice), radius = 30 }
end

function advice.describe(move: string, view: State): Described
	local rest = string.match(move, " (.+)") or move
	if view.phase == "choose" then
		return { label = `Be the {rest}`, at = trays.hero_place(rest) - vector.create(0, 32), radius = 38 }
	elseif view.phase == "meet" then
		return on_tray(view, move, MEETING[move])
	elseif move == "run" then
		return { label = "Run away", help = "It bites you, and you go back a room." }
	elseif fights.STAT[rest] then
		local help = if view.phase == "fight" then odds_of(view, rest) else "Your throw is secret until both are made."
		return on_tray(view, rest, help)
	end
	local parts = actions.parts[if view.phase == "plan" then rest else move]
	return ACTIONS[parts.sort](view, view.heroes[view.seat], parts.number)
end

local function next_step(view: State, hero: Hero): string
	if rooms.barrier(hero) == "door" then
		return "A door bars the way. Try it, or go back."
	elseif rooms.barrier(hero) then
		return "A fence shuts you in. Climb it."
	elseif lair.holds(view, hero) then
		return `Take more, or step out. {risk(view)}`
	elseif actions.exit(view, hero) > 0 then
		return `The ringed gate takes you out for good, with {heroes.gold(hero)} gold.`
	elseif view.round + 5 > dungeon.DUSK then
		return "The sun is setting! Get out by a gate in any corner."
	elseif view.lair[1] == 0 or view.lair[2] == 0 then
		return "Step to a ringed room, or search a wall. An ember hides the lair."
	end
	return "Step to a ringed room. Rob the lair, then leave by any corner."
end

function advice.prompt(view: State): string
	if view.phase == "choose" then
		return "Choose your hero."
	elseif view.phase == "meet" then
		return "A monster! Choose, and then its card is turned up."
	elseif view.phase == "fight" or view.phase == "duel" then
		return "Choose a throw. The higher total lands the blow."
	end
	return (if view.phase == "plan" then "Plan in secret. " else "") .. next_step(view, view.heroes[view.seat])
end

return advice
