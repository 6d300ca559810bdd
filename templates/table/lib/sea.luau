--!strict
-- What never changes: the board and the cards.
local board = require("@kit/table/board")
local deck = require("@kit/table/deck")
local paths = require("@kit/table/paths")

local level = board("sea")
local links = level.graph("island", "route")

local function neighbours(island: number): { number }
	local found = {}
	for position, link in links[island] do
		found[position] = link.node
	end
	return found
end

local routes_between: { { [number]: number } } = {}
for island in links do
	routes_between[island] = paths.distances(island, neighbours)
end

return {
	size = level.size,
	islands = level.all("island"),
	routes = level.all("route"),
	routes_between = routes_between,
	tricks = deck.of("tricks"),
}
