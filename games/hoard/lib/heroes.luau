--!strict
-- A hero's stats, health, ring and loot.
local cards = require("./cards")
local deck = require("@kit/table/deck")

type State = any
type Hero = any

local RAGE, HAGGLE = 3, 20
local named = cards.named

local heroes = {}

-- Gives a hero its character, and a secret ring if that may have one.
function heroes.cast(state: State, hero: Hero, name: string)
	hero.name, hero.health = name, named[name].health
	if named[name].ring then
		hero.secret = { deck.draw(state.decks.rings) :: string }
	end
end

function heroes.can(hero: Hero, ability: string): boolean
	return named[hero.name].ability == ability
end

-- Its ring's card, unless that is spent or hidden from this view.
function heroes.ring(hero: Hero): any
	return if hero.is_ring_spent then nil else named[hero.secret[1] or hero.shown[1] or ""]
end

function heroes.show_ring(state: State, seat: number, say: TableSay)
	local hero = state.heroes[seat]
	if #hero.secret > 0 then
		hero.secret, hero.shown = hero.shown, hero.secret
		say("{player} shows the {card}.", { player = seat, card = hero.shown[1], sound = "ring" })
	end
end

-- Whether a seat wears this ring, which it then shows.
function heroes.calls_on(state: State, seat: number, name: string, say: TableSay): boolean
	local ring = heroes.ring(state.heroes[seat])
	if ring and ring.name == name then
		heroes.show_ring(state, seat, say)
		return true
	end
	return false
end

function heroes.stat(hero: Hero, stat: string): number
	local card, ring = named[hero.name], heroes.ring(hero)
	local total = card[stat] + (if ring and ring.stat == stat then ring.amount else 0)
	for _, name in hero.gear do
		total += if named[name].stat == stat then named[name].amount else 0
	end
	for _, name in hero.trophies do
		total += if named[name].trophy == stat then 1 else 0
	end
	local is_raging = stat == "might" and card.ability == "rages" and hero.health * 2 <= card.most_health
	return total + (if is_raging then RAGE else 0)
end

-- A stat that is put to the test in the open, so a ring that adds to it is shown.
function heroes.test(state: State, seat: number, stat: string, say: TableSay): number
	local ring = heroes.ring(state.heroes[seat])
	if ring and ring.stat == stat then
		heroes.show_ring(state, seat, say)
	end
	return heroes.stat(state.heroes[seat], stat)
end

function heroes.heal(hero: Hero, amount: number): number
	local gain = math.min(amount, named[hero.name].most_health - hero.health)
	hero.health += gain
	return gain
end

-- Uses up a card of its gear, if it has one of that name.
function heroes.spend(state: State, hero: Hero, name: string): boolean
	local place = table.find(hero.gear, name)
	if place then
		table.remove(hero.gear, place)
		deck.discard(state.decks.rooms, name)
	end
	return place ~= nil
end

function heroes.clear_barrier(state: State, hero: Hero)
	if hero.barrier ~= "" then
		deck.discard(state.decks.rooms, hero.barrier)
		hero.barrier, hero.tries = "", 0
	end
end

function heroes.worth(hero: Hero, name: string): number
	return named[name].gold + (if heroes.can(hero, "haggles") then HAGGLE else 0)
end

function heroes.gold(hero: Hero): number
	local total = hero.purse
	for _, name in hero.loot do
		total += heroes.worth(hero, name)
	end
	local is_plenty = hero.status == "out" and hero.shown[1] == "Ring of Plenty"
	return total + (if is_plenty then named["Ring of Plenty"].amount else 0)
end

function heroes.drop_loot(state: State, hero: Hero)
	for _, name in hero.loot do
		if cards.set_of[name] == "treasures" then
			deck.put_back(state.decks.treasures, name)
		else
			deck.discard(state.decks.rooms, name)
		end
	end
	hero.loot, hero.purse = {}, 0
end

function heroes.kill(state: State, hero: Hero)
	hero.status, hero.health, hero.order = "dead", 0, ""
	heroes.drop_loot(state, hero)
	heroes.clear_barrier(state, hero)
end

-- Gives false if the wounds were enough to kill, even if something then saved the hero.
function heroes.wound(state: State, seat: number, count: number, say: TableSay): boolean
	local hero = state.heroes[seat]
	if count < hero.health then
		hero.health -= count
		say("{player} loses {count} health.", { player = seat, count = count, wounds = count, sound = "wound" })
		return true
	elseif state.options.safe_start and state.round == 1 then
		say("{player} is spared: nobody dies on the first turn.", { player = seat })
	elseif heroes.calls_on(state, seat, "Ring of Embers", say) then
		hero.health, hero.is_ring_spent = 1, true
		say("The ring burns out, and leaves {player} 1 health.", { player = seat })
	else
		heroes.kill(state, hero)
		say("{player} dies.", { player = seat, sound = "death", pause = 2 })
	end
	return false
end

function heroes.step(hero: Hero, cell: number)
	hero.from, hero.cell = hero.cell, cell
end

return heroes
