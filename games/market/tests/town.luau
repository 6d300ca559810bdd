--!strict
local rules = require("../rules")
local staging = require("../lib/staging")
local town = require("../lib/town")

return {
	["eleven squares are joined by lanes that enclose three-sided districts"] = function()
		-- By Euler's formula, a flat town has lanes - squares + 1 districts.
		assert(#town.squares == 11 and #town.districts == #town.lanes - 11 + 1)
		for _, district in town.districts do
			local meetings = table.create(11, 0)
			for _, lane in district.lanes do
				meetings[town.lanes[lane].from] += 1
				meetings[town.lanes[lane].to] += 1
			end
			assert(#district.lanes == 3 and not table.find(meetings, 1) and not table.find(meetings, 3))
		end
	end,

	["each lane has spaces with values"] = function()
		for _, lane in town.lanes do
			assert(lane.last > lane.first)
		end
		for _, space in town.spaces do
			assert(space.value >= 1 and space.value <= 3)
		end
	end,

	["two, three and four players start with 10 points and 30, 20 and 16 stalls"] = function()
		assert(rules.players[1] == 2 and rules.players[2] == 4)
		for players, stalls in { [2] = 30, [3] = 20, [4] = 16 } do
			local state = staging.start(players)
			assert(state.seats[players].stalls == stalls and rules.score(state, players) == 10)
		end
	end,

	["the constable starts in a district drawn by lot"] = function()
		local starts = table.create(12, 0)
		for _ = 1, 300 do
			starts[rules.start(2).constable] += 1
		end
		assert(not table.find(starts, 0))
	end,

	["a lost stall is noticed"] = function()
		local state = staging.start(2)
		staging.take_turn(state, 1)
		rules.check(state)
		state.seats[1].stalls -= 1
		assert(not pcall(rules.check, state))
	end,

	["a lost visitor is noticed"] = function()
		local state = staging.start(2)
		table.remove(state.decks.bag.pile)
		assert(not pcall(rules.check, state))
	end,
}
