--!strict
-- The cabinet's switches, debounced. Each screen keeps them in a list field of its own.

export type Switch = { closed: boolean, changing_for: number }

local switches = { COUNT = 56, JAW = 55, SERVICE = 56, PER_SLOT = 9, PER_TYPE = 3 }

-- Call it once a tick. A switch changes once it has been the other way for the whole debounce time.
function switches.read(all: { Switch })
	local patience = settings.debounce / 1000 * 60
	for number = 1, switches.COUNT do
		local closed = input.held(`switch_{number}`)
		local switch = all[number] or { closed = closed, changing_for = 0 }
		switch.changing_for = if closed == switch.closed then 0 else switch.changing_for + 1
		if switch.changing_for > patience then
			switch.closed, switch.changing_for = closed, 0
		end
		all[number] = switch
	end
end

function switches.is_closed(all: { Switch }, number: number): boolean
	return all[number] ~= nil and all[number].closed
end

-- The type of the tooth in a slot, from 1 to 3, or 0. The second result says whether two types claim it.
function switches.tooth(all: { Switch }, slot: number): (number, boolean)
	local found = 0
	for offset = 0, switches.PER_SLOT - 1 do
		local claimed = offset // switches.PER_TYPE + 1
		if switches.is_closed(all, (slot - 1) * switches.PER_SLOT + offset + 1) then
			if found ~= 0 and found ~= claimed then
				return 0, true
			end
			found = claimed
		end
	end
	return found, false
end

return switches
