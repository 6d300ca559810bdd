--!strict
local look = require("../lib/look")
local match = require("@kit/table/screens/match")
local painting = require("../lib/painting")
local rules = require("../rules")
local sea = require("../lib/sea")

local function describe(move: string, view: any): any
	local rest = string.sub(move, 6)
	local card, number = sea.tricks.named[rest], tonumber(rest) or 1
	if card then
		return { label = `Play {card.name}`, help = card.text }
	end
	local island = sea.islands[number]
	local help = if view.left[number] > 0 then `Dive for its {view.left[number]} pearls.` else "Draw a card."
	return { label = `Sail to {island.name}`, help = help, at = painting.place(island), radius = 42 }
end

local function prompt(view: any): string
	local may_play = view.played == "" and #view.hands[view.turn] > 0
	return if may_play then "Play a card if you like, then sail to a ringed island." else "Sail to a ringed island."
end

return match({
	look = look,
	rules = rules,
	draw = painting.table,
	describe = describe,
	prompt = prompt,
	sounds = { ending = "finish" },
})
