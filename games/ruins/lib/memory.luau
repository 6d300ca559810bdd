--!strict
-- What has been opened is carried, so that the play screen can save it and hand it back after a death.
local memory = {}

local function key_of(thing: Entity): string
	return `{game.level()}/{thing.name}`
end

function memory.has(thing: Entity): boolean
	return carry.opened[key_of(thing)] == true
end

function memory.keep(thing: Entity)
	local opened = table.clone(carry.opened)
	opened[key_of(thing)] = true
	carry.opened = opened
end

return memory
