--!strict
local painting = require("../lib/painting")
local print_screen = require("@kit/table/screens/print")
local sea = require("../lib/sea")
local topics = require("../lib/topics")

local function board(width: number)
	draw.push({ scale = width / painting.WIDTH })
	painting.sea(nil)
	draw.pop()
end

local function pearl(width: number)
	draw.image("art/pearl.svg", 2, 2, { width = width - 4 })
end

local pearls = 0
for _, island in sea.islands do
	pearls += island.pearls
end

local pieces: { any } = {
	{ name = "Board", size = { 235, 140 }, draw = board },
	{ name = "Pearl", size = { 12, 12 }, count = pearls, draw = pearl },
}
for _, card in sea.tricks.rows do
	local function face(width: number, height: number)
		painting.card(card.name, width / 2, height / 2, width, height)
	end
	table.insert(pieces, { name = card.name, size = { 58, 82 }, count = card.count, draw = face })
end

return print_screen({ pieces = pieces, topics = topics })
