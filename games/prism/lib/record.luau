--!strict
-- The orbs that are saved, and the row that shows them.

local record = { ORBS = 3 }

function record.orbs(level: string): number
	return save.orbs[level] or 0
end

function record.keep(level: string, orbs: number)
	local kept = table.clone(save.orbs)
	kept[level] = math.max(record.orbs(level), orbs)
	save.orbs = kept
end

-- Those that were found, and all that there are.
function record.total(): (number, number)
	local found = 0
	for _, level in levels.list() do
		found += record.orbs(level)
	end
	return found, #levels.list() * record.ORBS
end

-- Centred on x, y.
function record.draw(found: number, x: number, y: number, size: number)
	for orb = 1, record.ORBS do
		local across = x + (orb - (record.ORBS + 1) / 2) * size
		if orb <= found then
			draw.sprite("orb", across, y, { height = size * 0.95 })
		else
			draw.circle(across, y, size * 0.3, { fill = "#0d0f1e90", stroke = "#8c90b8", width = 1.5 })
		end
	end
end

return record
