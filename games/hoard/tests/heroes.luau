--!strict
local cards = require("../lib/cards")
local heroes = require("../lib/heroes")
local rules = require("../rules")
local staging = require("../lib/staging")

local game, enter, meet, may, roll = staging.game, staging.enter, staging.meet, staging.may, staging.roll

local function wearing(ring: string): (any, any)
	local state = game({ "Thief" })
	state.heroes[1].secret = { ring }
	return state, state.heroes[1]
end

local function rested(name: string, health: number): number
	local state = game({ name })
	state.heroes[1].health = health
	rules.play(state, "rest")
	return state.heroes[1].health
end

return {
	["there are 12 characters, each with its own ability"] = function()
		local abilities = {}
		for _, card in cards.heroes.rows do
			assert(not abilities[card.ability])
			abilities[card.ability] = true
		end
		assert(#cards.heroes.rows == 12)
	end,

	["a chosen hero starts with its own health, and with a ring only if it may"] = function()
		local state = rules.start(2, { choose_heroes = true })
		rules.play(state, "hero Exile")
		assert(#rules.moves(state) == 11)
		rules.play(state, "hero Knight")
		assert(state.heroes[1].health == 7 and #state.heroes[1].secret == 1)
		assert(state.heroes[2].health == 13 and #state.heroes[2].secret == 0 and rules.turn(state) == 1)
	end,

	["resting heals 2, up to the most health"] = function()
		assert(rested("Knight", 5) == 7 and rested("Knight", 12) == 13)
	end,

	["the Healer's rest heals 4"] = function()
		assert(rested("Healer", 5) == 9)
	end,

	["the Exile heals 1 more each turn"] = function()
		assert(rested("Exile", 7) == 7 + 2 + 1)
	end,

	["the Knight takes 1 wound less from a monster"] = function()
		assert(meet(game({ "Knight" }), "Troll", "wait").health == 13 - (3 - 1))
	end,

	["no door stops the Thief, and no fence the Acrobat"] = function()
		assert(enter(game({ "Thief" }), "Door").barrier == "")
		assert(enter(game({ "Acrobat" }), "Hard fence").barrier == "")
	end,

	["the Berserker has 3 more might at half health"] = function()
		local hero = game({ "Berserker" }).heroes[1]
		hero.health = 8
		assert(heroes.stat(hero, "might") == 7)
		hero.health = 7
		assert(heroes.stat(hero, "might") == 7 + 3)
	end,

	["the Scout keeps the better of two rolls against a trap"] = function()
		assert(enter(game({ "Scout" }), "Pit", { 12, 6 }).health == 11)
	end,

	["the Miner's search cannot fail"] = function()
		local state = game({ "Miner" })
		staging.stack(state, "Hall")
		rules.play(state, "go north")
		roll(state, "search east", { 12 })
		assert(may(state, "go east"))
	end,

	["the Merchant's loot is worth 20 more a card"] = function()
		assert(heroes.gold(enter(game({ "Merchant" }), "Pearls")) == 50 + 20)
	end,

	["the Minstrel sings the dragon to sleep once"] = function()
		local state = game({ "Minstrel" })
		staging.lair_ahead(state, "Awake")
		rules.play(state, "go north")
		assert(rules.score(state, 1) == 400)
		rules.play(state, "loot")
		assert(rules.score(state, 1) == 0)
	end,

	["the Hunter takes 1 health from a monster as a fight starts"] = function()
		local state = game({ "Hunter" })
		meet(state, "Troll", "attack")
		assert(state.monster_health == 3 - 1)
	end,

	["a tie hurts only the Monk's foe"] = function()
		local state = game({ "Monk" })
		local hero = meet(state, "Skeleton", "attack")
		roll(state, "throw strike", { 1 })
		assert(hero.health == 12 and state.monster_health == 1)
	end,

	["a passive ring always adds to its stat, and is shown when that is tested"] = function()
		local state, hero = wearing("Ring of the Cat")
		enter(state, "Pit", { 7 + 2 })
		enter(state, "Pit", { 7 + 2 })
		assert(hero.shown[1] == "Ring of the Cat" and hero.health == 10 and not may(state, "ring"))
	end,

	["the Ring of Plenty adds 60 only on leaving"] = function()
		local state, hero = wearing("Ring of Plenty")
		hero.loot, hero.cell = { "Pearls" }, 1
		assert(rules.score(state, 1) == 50)
		rules.play(state, "leave")
		assert(rules.score(state, 1) == 50 + 60)
	end,

	["the Ring of Frost stops the fire, but the loot is still dropped"] = function()
		local state, hero = wearing("Ring of Frost")
		staging.lair_ahead(state, "Awake")
		roll(state, "go north", { 12 })
		assert(hero.health == 10 and #hero.loot == 0)
	end,

	["the Ring of Embers saves a life once"] = function()
		local state = wearing("Ring of Embers")
		assert(enter(state, "Chasm", { 12 }).health == 1)
		assert(enter(state, "Chasm", { 12 }).status == "dead")
	end,

	["the Ring of Mending heals in full, once"] = function()
		local state, hero = wearing("Ring of Mending")
		hero.health = 1
		rules.play(state, "ring")
		assert(hero.health == 10 and not may(state, "ring"))
	end,

	["the Ring of Mist opens walls and fences"] = function()
		local state = wearing("Ring of Mist")
		staging.stack(state, "Red dead end")
		staging.stack(state, "Hard fence")
		rules.play(state, "go north")
		rules.play(state, "ring")
		assert(may(state, "go north") and may(state, "go east") and may(state, "go west"))
	end,

	["the Ring of Haste makes three actions of one"] = function()
		local state = wearing("Ring of Haste")
		for _, move in { "ring", "rest", "rest", "rest" } do
			assert(state.round == 2)
			rules.play(state, move)
		end
		assert(state.round == 3)
	end,
}
