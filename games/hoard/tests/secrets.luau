--!strict
local plain = require("@kit/table/plain")
local rules = require("../rules")
local staging = require("../lib/staging")

-- Two games that differ only in a secret must look and read alike to the second seat and to an onlooker.
local function assert_hidden(state: any, first: (any) -> any, second: (any) -> any)
	local one, other = plain.copy(state), plain.copy(state)
	assert(plain.equal(first(one) or {}, second(other) or {}), "the log tells")
	assert(not plain.equal(one, other))
	for _, seat in { 0, 2 } do
		assert(plain.equal(rules.seen(one, seat), rules.seen(other, seat)), "the view tells")
	end
end

local function playing(move: string): (any) -> any
	return function(state: any)
		return rules.play(state, move)
	end
end

local function wearing(ring: string, unseen: string): (any) -> any
	return function(state: any)
		state.heroes[1].secret, state.decks.rings.pile = { ring }, { unseen }
		assert(rules.seen(state, 1).heroes[1].secret[1] == ring)
		return rules.play(state, "rest")
	end
end

local function lair_at(column: number, row: number): (any) -> any
	return function(state: any)
		state.lair = { column, row }
		return nil
	end
end

return {
	["a ring is known only to its wearer"] = function()
		local bear, plenty = "Ring of the Bear", "Ring of Plenty"
		assert_hidden(staging.game({ "Thief", "Monk" }), wearing(bear, plenty), wearing(plenty, bear))
	end,

	["nobody sees where the lair is"] = function()
		assert_hidden(staging.game({ "Thief", "Monk" }), lair_at(2, 3), lair_at(8, 1))
	end,

	["a turned marker tells only its own line, and a guess keeps to the markers"] = function()
		local state = staging.game({ "Knight" })
		state.lair = { 5, 9 }
		staging.stack(state, "Crossing")
		rules.play(state, "go north")
		local view = rules.seen(state, 1)
		assert(view.lair[1] == 5 and view.lair[2] == 0)
		for _ = 1, 100 do
			local lair = rules.imagine(rules.knowledge(view, 1)).lair
			assert(lair[1] == 5 and lair[2] ~= 4 and lair[2] > 0)
		end
	end,

	["a plan is secret until all have one"] = function()
		local state = staging.game({ "Thief", "Monk" }, { simultaneous = true })
		assert_hidden(state, playing("plan go north"), playing("plan rest"))
	end,

	["a duel's first throw is secret"] = function()
		local state = staging.game({ "Thief", "Monk" }, { duels = true })
		staging.put(state, 2, staging.MIDDLE)
		rules.play(state, "duel 2")
		assert_hidden(state, playing("throw strike"), playing("throw trick"))
	end,
}
