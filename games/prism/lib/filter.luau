--!strict
-- The filter's three channels, each from 0 to 255, and the circle that it leaves clear.

local filter = { DELAY = 6, RADIUS = 6.2, FLICKER = 0.2 }

local TARGETS: { [string]: vector } = {
	red = vector.create(255, 0, 0),
	green = vector.create(0, 255, 0),
	blue = vector.create(0, 0, 255),
}

function filter.target(dimension: string): vector
	return TARGETS[dimension]
end

-- One channel, a tick later.
function filter.ease(channel: number, target: number, delay: number): number
	return channel + (target - channel) / delay
end

-- All three, a tick later.
function filter.step(channels: vector, chosen: string): vector
	local target, delay = TARGETS[chosen], filter.DELAY
	return vector.create(
		filter.ease(channels.x, target.x, delay),
		filter.ease(channels.y, target.y, delay),
		filter.ease(channels.z, target.z, delay)
	)
end

-- How far a dimension has faded in, from 0 to 1.
function filter.share(channels: vector, dimension: string): number
	return vector.dot(channels, TARGETS[dimension]) / (255 * 255)
end

-- In cells, for a `chance` from 0 to 1.
function filter.radius(chance: number): number
	return filter.RADIUS + (chance * 2 - 1) * filter.FLICKER
end

return filter
