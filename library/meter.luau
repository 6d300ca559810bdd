--!strict
-- A number of an entity that runs from 100 down to 0, such as air, fuel or hunger.
-- Drain it in steps from a timer: the search is slower with `on_tick`.

local meter = { FULL = 100 }

-- For a kind's `fields`.
function meter.field(help: string): FieldDeclaration
	return { default = meter.FULL, min = 0, max = meter.FULL, help = help }
end

function meter.fill(entity: any, name: string, amount: number)
	-- Rounded, so that steps such as 0.1 end on 0 exactly.
	entity[name] = math.clamp(math.round((entity[name] + amount) * 1000) / 1000, 0, meter.FULL)
end

-- Gives whether it is now empty.
function meter.drain(entity: any, name: string, amount: number): boolean
	meter.fill(entity, name, -amount)
	return entity[name] == 0
end

return meter
