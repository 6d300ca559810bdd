--!strict
-- Makes one kind out of parts: `kind(join({ flight.part(), health.part({ most = 30 }), { model = "ship.model" } }))`.
-- Handlers run in the order of the parts. Fields and a behaviour's settings are merged, and otherwise the later part wins.

local function both(first: any, second: any): any
	if type(first) == "function" then
		local earlier: (...any) -> () = first :: any
		return function(...: any)
			earlier(...)
			second(...)
		end
	elseif type(first) == "table" and type(second) == "table" then
		local merged = table.clone(first :: any)
		for key, value in second :: any do
			merged[key] = value
		end
		return merged
	end
	return second
end

return function(parts: { Kind }): Kind
	local whole: any = {}
	for _, part in parts do
		for key, value in part :: any do
			whole[key] = both(whole[key], value)
		end
	end
	return whole
end
