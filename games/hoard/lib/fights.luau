--!strict
-- Meeting monsters, and fights with them or between heroes: a stat, plus rock-paper-scissors.
local cards = require("./cards")
local deck = require("@kit/table/deck")
local dice = require("./dice")
local heroes = require("./heroes")

type State = any
type Hero = any

local fights = {
	THROWS = { "strike", "dodge", "trick" },
	STAT = { strike = "might", dodge = "agility", trick = "wits" } :: { [string]: string },
	BEATS = { strike = "trick", dodge = "strike", trick = "dodge" } :: { [string]: string },
	-- What the throw that beats the other adds.
	EDGE = 3,
	DUEL_HARM = 3,
}

function fights.edge(throw: string, against: string): number
	return if fights.BEATS[throw] == against then fights.EDGE else 0
end

local function part(state: State)
	deck.discard(state.decks.monsters, state.monster)
	state.phase, state.monster, state.monster_health = "act", "", 0
end

-- Gives whether the fight goes on. A blow that would kill ends it, even for a hero who is spared.
local function suffer(state: State, hero: Hero, harm: number, say: TableSay): boolean
	local count = if heroes.can(hero, "armoured") then math.max(1, harm - 1) else harm
	local stands = heroes.wound(state, state.seat, count, say)
	if not stands then
		part(state)
	end
	return stands
end

local function hit_monster(state: State, hero: Hero, say: TableSay)
	local monster = cards.named[state.monster]
	state.monster_health -= 1
	if state.monster_health > 0 then
		return
	end
	say("{player} slays the {about}.", { player = state.seat, about = monster.name, sound = "slay", pause = 1.5 })
	if state.options.rewards then
		hero.purse += monster.reward
		say("The reward is {gold} gold.", { player = state.seat, gold = monster.reward })
	end
	if monster.trophy then
		table.insert(hero.trophies, monster.name)
		state.phase, state.monster = "act", ""
		say("{player} keeps it as a trophy: 1 more {stat}.", { player = state.seat, stat = monster.trophy })
	else
		part(state)
	end
end

local function run_back(state: State, hero: Hero, say: TableSay)
	part(state)
	heroes.step(hero, hero.from)
	say("{player} runs back.", { player = state.seat })
end

-- The hero has chosen to attack, wait or run, and only now is the monster's card turned up.
function fights.meet(state: State, hero: Hero, choice: string, say: TableSay)
	local name = deck.draw(state.decks.monsters) :: string
	local monster = cards.named[name]
	local answer = monster[choice]
	state.phase, state.monster, state.monster_health = "fight", name, monster.health
	local values = { player = state.seat, choice = choice, card = name, answer = answer, sound = "growl", pause = 1.5 }
	say("{player} chooses to {choice}. The {card} {answer}.", values)
	if answer == "bites" and not suffer(state, hero, monster.harm, say) then
		return
	elseif choice == "run" and answer ~= "fights" then
		run_back(state, hero, say)
	elseif answer == "flees" or answer == "ignores" then
		part(state)
	elseif heroes.can(hero, "shoots") then
		say("{player} shoots first.", { player = state.seat })
		hit_monster(state, hero, say)
	end
end

function fights.retreat(state: State, hero: Hero, say: TableSay)
	say("The {about} bites as {player} turns.", { player = state.seat, about = state.monster })
	if suffer(state, hero, cards.named[state.monster].harm, say) then
		run_back(state, hero, say)
	end
end

function fights.blow(state: State, hero: Hero, throw: string, say: TableSay)
	local monster, face = cards.named[state.monster], dice.sun(state)
	local reply = monster[face]
	local ours = heroes.test(state, state.seat, fights.STAT[throw], say) + fights.edge(throw, reply)
	local theirs = monster.power + fights.edge(reply, throw)
	say("{player}'s {throw} makes {ours}, the {about}'s {reply} {theirs}.", {
		player = state.seat,
		throw = throw,
		ours = ours,
		about = monster.name,
		reply = reply,
		theirs = theirs,
		sun = face,
		pause = 1.2,
	})
	local is_hurt = ours < theirs or (ours == theirs and not heroes.can(hero, "calm"))
	if is_hurt and not suffer(state, hero, if ours == theirs then 1 else monster.harm, say) then
		return
	elseif ours >= theirs then
		hit_monster(state, hero, say)
	end
end

local function rob(state: State, winner: number, loser: number, say: TableSay)
	local loot, best = state.heroes[loser].loot, 1
	for place, name in loot do
		best = if cards.named[name].gold > cards.named[loot[best]].gold then place else best
	end
	local name = table.remove(loot, best)
	if name then
		table.insert(state.heroes[winner].loot, name)
		say("{player} takes {other}'s {about}.", { player = winner, other = loser, about = name, sound = "coins" })
	end
end

-- A duel is one blow. The attacker's throw lies face down until the defender has made one.
function fights.duel(state: State, throw: string, say: TableSay)
	local throws = state.decks.throws.pile
	if #state.thrown == 0 then
		state.thrown = { table.remove(throws, table.find(throws, throw)) :: string }
		say("{player} has chosen a throw.", { player = state.seat })
		return
	end
	local seats, made, totals = { state.seat, state.defender }, { state.thrown[1], throw }, {}
	state.decks.throws = deck.new(fights.THROWS)
	state.phase, state.defender, state.thrown = "act", 0, {}
	for side, seat in seats do
		totals[side] = heroes.test(state, seat, fights.STAT[made[side]], say) + fights.edge(made[side], made[3 - side])
	end
	say("{player}'s {throw} makes {ours}, {other}'s {reply} {theirs}.", {
		player = seats[1],
		throw = made[1],
		ours = totals[1],
		other = seats[2],
		reply = made[2],
		theirs = totals[2],
		pause = 1.5,
	})
	for side, seat in seats do
		if totals[side] < totals[3 - side] then
			if state.options.rewards then
				rob(state, seats[3 - side], seat, say)
			end
			heroes.wound(state, seat, fights.DUEL_HARM, say)
		elseif totals[side] == totals[3 - side] and not heroes.can(state.heroes[seat], "calm") then
			heroes.wound(state, seat, 1, say)
		end
	end
end

return fights
