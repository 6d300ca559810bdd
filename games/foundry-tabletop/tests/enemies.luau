--!strict
local map = require("../lib/rules/map")
local pieces = require("../lib/rules/pieces")
local rules = require("../rules")
local stage = require("../lib/stage")

-- These are played in the cave: columns 1 to 6 and rows 10 to 13, with rocks at 2, 11 and 4, 12, and its door at 6, 12.
local LEAVE = `go {map.place_of[stage.outside("The Cave")]}`
local BRUTE = stage.piece("Brute")

local function entering(): any
	local state = stage.game(stage.outside("The Cave"))
	stage.roll(state, 3)
	rules.play(state, stage.go(6, 12))
	return state
end

-- Hester faces the Brute from two squares east of it.
local function facing_brute(way: string): any
	return stage.game(stage.pose(5, 11, "west"), "Brute", stage.pose(3, 11, way))
end

-- It is the turn of a hunting enemy.
local function hunted(pose: number, enemy: string, enemy_pose: number): any
	local state = stage.game(pose, enemy, enemy_pose)
	state.is_alert = true
	stage.wait(state)
	return state
end

return {
	["every piece has a move rating, an attack zone and a damage rating"] = function()
		for _, piece in { pieces.explorer, unpack(pieces.enemies) } do
			assert(piece.move > 0 and #piece.offsets > 0 and piece.damage > 0)
		end
	end,

	["on her entering, the factory chooses one of its five machines"] = function()
		local state = entering()
		assert(rules.turn(state) == 2 and #rules.moves(state) == 5)
		assert(not stage.may(state, `choose {stage.piece("Furnace")}`))
	end,

	["it is placed at the far end, and she goes on"] = function()
		local state = entering()
		rules.play(state, `choose {BRUTE}`)
		for _, move in rules.moves(state) do
			assert(map.places[map.place_of[tonumber(string.sub(move, 7)) :: number]].at.x == 1.5)
		end
		rules.play(state, `place {stage.pose(1, 10, "east")}`)
		assert(state.enemy == BRUTE and rules.turn(state) == 1 and state.points == 5 - 1)
	end,

	["a wreck cannot be sent again"] = function()
		local state = entering()
		state.wrecked[BRUTE] = true
		assert(not stage.may(state, `choose {BRUTE}`))
	end,

	["an unaware enemy can only walk straight, by its move rating"] = function()
		local state = stage.game(stage.pose(6, 13, "west"), "Brute", stage.pose(1, 10, "east"))
		stage.wait(state)
		assert(#rules.moves(state) == 1)
		rules.play(state, "walk")
		assert(state.enemy_pose == stage.pose(1 + 3, 10, "east") and rules.turn(state) == 1)
	end,

	["it stops at a wall, and spends the next turn turning"] = function()
		local state = stage.game(stage.pose(1, 13, "west"), "Brute", stage.pose(5, 10, "east"))
		stage.wait(state)
		rules.play(state, "walk")
		assert(state.enemy_pose == stage.pose(6, 10, "east"))
		stage.wait(state)
		assert(not stage.may(state, "walk"))
		rules.play(state, "face 2")
		assert(state.enemy_pose == stage.pose(6, 10, "south") and rules.turn(state) == 1)
	end,

	["it sees her straight ahead, and then moves freely"] = function()
		local state = stage.game(stage.pose(6, 10, "west"), "Brute", stage.pose(1, 10, "east"))
		stage.wait(state)
		assert(state.is_alert and stage.may(state, stage.go(1, 12)) and not stage.may(state, stage.go(1, 13)))
	end,

	["it does not see through a rock"] = function()
		local state = stage.game(stage.pose(6, 12, "west"), "Riveter", stage.pose(3, 12, "east"))
		stage.wait(state)
		assert(not state.is_alert)
	end,

	["seeing her as it walks, it hunts with the rest of its move"] = function()
		local state = stage.game(stage.pose(4, 11, "west"), "Brute", stage.pose(1, 10, "east"))
		stage.wait(state)
		rules.play(state, "walk")
		assert(state.enemy_pose == stage.pose(3, 10, "east") and state.phase == "hunt" and state.points == 3 - 2)
	end,

	["an attack rouses it"] = function()
		local state = facing_brute("west")
		stage.roll(state, 1)
		rules.play(state, "attack behind")
		rules.play(state, "end")
		assert(state.phase == "hunt")
	end,

	["unseen, she may leave, and the enemy goes back"] = function()
		local state = stage.game(stage.pose(6, 12, "east"), "Brute", stage.pose(1, 10, "east"))
		stage.roll(state, 1)
		rules.play(state, LEAVE)
		assert(not state.wrecked[BRUTE])
		assert(state.enemy == 0)
	end,

	["hunted, she cannot leave until it is wrecked"] = function()
		local state = stage.game(stage.pose(6, 12, "north"), "Brute", stage.pose(6, 10, "south"))
		state.is_alert, state.wounds = true, 6 - 2
		stage.roll(state, 6)
		assert(not stage.may(state, LEAVE))
		rules.play(state, "attack front")
		assert(state.enemy == 0 and stage.may(state, LEAVE))
	end,

	["an attack costs 1, and comes once a turn"] = function()
		local state = facing_brute("east")
		stage.roll(state, 4)
		rules.play(state, "attack front")
		assert(state.points == 6 - 1 and not stage.may(state, "attack front"))
	end,

	["her attacks do 2 from the front, 3 from the side and 4 from behind"] = function()
		for _, case: any in { { "east", "front", 2 }, { "north", "side", 3 }, { "west", "behind", 4 } } :: { any } do
			local state = facing_brute(case[1])
			stage.roll(state, 1)
			rules.play(state, `attack {case[2]}`)
			assert(state.wounds == case[3])
		end
	end,

	["the enemy's attacks are better from the side, and best from behind"] = function()
		for _, case: any in { { "west", "front", 0 }, { "north", "side", 1 }, { "east", "behind", 2 } } :: { any } do
			local state = hunted(stage.pose(5, 11, case[1]), "Brute", stage.pose(4, 11, "east"))
			rules.play(state, `attack {case[2]}`)
			assert(state.health == 10 - (2 + case[3]) and state.points == 3 - 1)
		end
	end,

	["going round to the side is paid for"] = function()
		local state = facing_brute("east")
		stage.roll(state, 5)
		rules.play(state, "attack side")
		-- A turn, a square, a turn, two squares, a turn and the attack are all of her 7.
		assert(state.wounds == 3 and state.pose == stage.pose(3, 10, "south") and state.phase == "hunt")
	end,

	["a step aims an attack for 1 more, within her attack zone of two squares"] = function()
		local state = facing_brute("east")
		local far = stage.game(stage.pose(6, 11, "west"), "Brute", stage.pose(3, 11, "east"))
		for _, each in { state, far } do
			stage.stack(each, "All quiet")
			rules.play(each, "step")
		end
		rules.play(state, "attack front")
		assert(state.wounds == 2 + 1 and not stage.may(far, "attack front"))
	end,

	["nothing attacks through a rock"] = function()
		local state = stage.game(stage.pose(5, 12, "west"), "Brute", stage.pose(3, 12, "east"))
		stage.roll(state, 1)
		assert(not stage.may(state, "attack front"))
	end,

	["at 0 health the explorer has lost"] = function()
		local state = hunted(stage.pose(5, 11, "west"), "Brute", stage.pose(4, 11, "east"))
		state.health = 2
		rules.play(state, "attack front")
		assert(rules.result(state)[1] == 2 and rules.is_dead(state, 1) and rules.score(state, 2) == 10 + 20)
	end,

	["wrecking the boss wins"] = function()
		local state = stage.game(stage.pose(10, 3, "north"), "Furnace", stage.pose(10, 1, "south"))
		state.keys, state.wounds = 8, pieces.enemies[pieces.BOSS].health - 2
		stage.roll(state, 1)
		rules.play(state, "attack front")
		assert(rules.result(state)[1] == 1 and rules.score(state, 1) == 8 + 1 + 20)
	end,
}
