--!strict
-- Copies and compares plain data.
local plain = {}

local function copy(value: any): any
	local copied = table.clone(value)
	for key, item in value do
		if type(item) == "table" then
			copied[key] = copy(item)
		end
	end
	return copied
end

function plain.copy<T>(value: T): T
	return if type(value) == "table" then copy(value) else value
end

function plain.equal(first: any, second: any): boolean
	if type(first) ~= "table" or type(second) ~= "table" then
		return first == second
	end
	for key, item in first :: any do
		if not plain.equal(item, (second :: any)[key]) then
			return false
		end
	end
	for key in second :: any do
		if (first :: any)[key] == nil then
			return false
		end
	end
	return true
end

return plain
