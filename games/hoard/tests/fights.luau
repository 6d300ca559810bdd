--!strict
local dungeon = require("../lib/dungeon")
local heroes = require("../lib/heroes")
local rules = require("../rules")
local staging = require("../lib/staging")

local game, meet, may, roll = staging.game, staging.meet, staging.may, staging.roll
local SUN, MOON = 1, 5

-- The Knight attacks the Merchant, who has a crown and pearls.
local function duel(options: any, first: string, second: string): any
	local state = game({ "Knight", "Merchant" }, options)
	staging.put(state, 2, dungeon.cell_at(6, 5))
	state.heroes[2].loot = { "Pearls", "Crown" }
	rules.play(state, "duel 2")
	rules.play(state, `throw {first}`)
	assert(rules.turn(state) == 2)
	rules.play(state, `throw {second}`)
	return state
end

return {
	["a monster's card gives its health and its answer to each choice"] = function()
		-- The goblin has 2 health and a harm of 2. It fights an attack, flees from one who waits, and bites a runner.
		local attacked, awaited = game({ "Thief" }), game({ "Thief" })
		assert(meet(attacked, "Goblin", "attack").health == 10 and attacked.monster_health == 2)
		assert(meet(awaited, "Goblin", "wait").health == 10 and awaited.phase == "act")
		local runner = meet(game({ "Thief" }), "Goblin", "run")
		assert(runner.health == 10 - 2 and runner.cell == staging.MIDDLE)
	end,

	["a monster that bites one who stays must then be fought"] = function()
		local state = game({ "Thief" })
		assert(meet(state, "Troll", "wait").health == 10 - 3 and may(state, "throw dodge"))
	end,

	["a blow is a stat, plus 3 for the throw that beats the other"] = function()
		-- The Thief has 4 might and 7 agility. The goblin has a power of 5, and tricks on a sun.
		local state = game({ "Thief" })
		local hero = meet(state, "Goblin", "attack")
		local line = roll(state, "throw strike", { SUN })[1]
		assert(line.ours == 4 + 3 and line.theirs == 5 and state.monster_health == 1 and hero.health == 10)
		line = roll(state, "throw dodge", { SUN })[1]
		assert(line.ours == 7 and line.theirs == 5 + 3 and state.monster_health == 1 and hero.health == 10 - 2)
	end,

	["in a tie both lose 1"] = function()
		local state = game({ "Minstrel" })
		local hero = meet(state, "Goblin", "attack")
		roll(state, "throw dodge", { MOON })
		assert(state.monster_health == 1 and hero.health == 9 - 1)
	end,

	["running from a fight costs the monster's harm"] = function()
		local state = game({ "Thief" })
		local hero = meet(state, "Troll", "attack")
		rules.play(state, "run")
		assert(hero.health == 10 - 3 and hero.cell == staging.MIDDLE and state.phase == "act")
	end,

	["some slain monsters become stat bonuses"] = function()
		for monster, might in { Troll = 4 + 1, Skeleton = 4 } :: { [string]: number } do
			local state = game({ "Thief" })
			local hero = meet(state, monster, "attack")
			while state.phase == "fight" do
				roll(state, "throw dodge", { SUN })
			end
			assert(heroes.stat(hero, "might") == might)
		end
	end,

	["by default a slain monster pays its reward"] = function()
		for gold, options in { [40] = {}, [0] = { rewards = false } } :: any do
			local state = game({ "Thief" }, options)
			meet(state, "Skeleton", "attack")
			roll(state, "throw dodge", { SUN })
			roll(state, "throw dodge", { SUN })
			assert(state.phase == "act" and rules.score(state, 1) == gold)
		end
	end,

	["players fight only with the option, and only within reach"] = function()
		local peaceful, warlike = game({ "Knight", "Monk" }), game({ "Knight", "Monk" }, { duels = true })
		assert(not may(warlike, "duel 2"))
		staging.put(peaceful, 2, staging.MIDDLE)
		staging.put(warlike, 2, staging.MIDDLE)
		assert(may(warlike, "duel 2") and not may(peaceful, "duel 2"))
	end,

	["a duel's loser takes 3 wounds, and gives up its best loot as the reward"] = function()
		-- Might 7 + 3 against wits 6.
		local state = duel({ duels = true }, "strike", "trick")
		assert(state.heroes[2].health == 11 - 3 and rules.score(state, 1) == 400)
		assert(state.heroes[2].loot[1] == "Pearls")
		assert(rules.score(duel({ duels = true, rewards = false }, "strike", "trick"), 1) == 0)
	end,

	["a duel's attacker can lose"] = function()
		-- Might 7 against agility 5 + 3.
		local state = duel({ duels = true }, "strike", "dodge")
		assert(state.heroes[1].health == 13 - 3 and state.heroes[2].health == 11)
	end,
}
