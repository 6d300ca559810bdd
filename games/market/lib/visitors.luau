--!strict
-- The visitors of cards/visitors.csv, and what a pair of them makes a lane worth.
local cards = require("@kit/table/deck").of("visitors")
local town = require("./town")

local MULTIPLES: { [string]: { [string]: number } } = {
	commoner = { commoner = 1, noble = 2, ruler = 3 },
	noble = { commoner = 2, noble = 3, ruler = 4 },
	ruler = { commoner = 3, noble = 4 },
}

local bag: { string }, rulers: { string }, names: { string } = {}, {}, {}
local rank: { [string]: string } = {}
for _, row in cards.rows do
	assert(MULTIPLES[row.rank], `visitors.csv: the rank of {row.name} must be commoner, noble or ruler`)
	local name: string = row.name
	rank[name] = row.rank
	table.insert(names, name)
	for _ = 1, row.count or 1 do
		table.insert(if row.rank == "ruler" then rulers else bag, name)
	end
end
assert(#rulers == 1, "visitors.csv: there must be exactly one ruler")
assert(#bag >= #town.squares - 1, `visitors.csv: the town needs {#town.squares - 1} visitors and the ruler`)

-- 0 while either square is free.
local function multiple(one: string, other: string): number
	return if one == "" or other == "" then 0 else MULTIPLES[rank[one]][rank[other]]
end

return { named = cards.named, names = names, rank = rank, bag = bag, ruler = rulers[1], multiple = multiple }
