--!strict
-- Ways over a board whose places are numbers or text.
local paths = {}

-- The fewest steps from `start` to each place that can be reached.
function paths.distances<Place>(start: Place, neighbours: (Place) -> { Place }): { [Place]: number }
	local steps, queue, done = { [start] = 0 }, { start }, 0
	while done < #queue do
		done += 1
		for _, place in neighbours(queue[done]) do
			if not steps[place] then
				steps[place] = steps[queue[done]] + 1
				table.insert(queue, place)
			end
		end
	end
	return steps
end

return paths
