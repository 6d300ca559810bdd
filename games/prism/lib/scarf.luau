--!strict
-- The lamplighter's scarf, about its middle. It streams out behind, and hangs when at rest.
return function(wind: vector, side: number, color: string)
	local step = vector.normalize(vector.create(-side * 4 - wind.x * 1.5, 4 - wind.y * 0.9)) * 4.4
	local across, at = vector.create(-step.y, step.x), vector.create(-side * 3, -2)
	for knot = 1, 6 do
		local onward = at + step + across * math.sin(draw.time() * 11 - knot) * (0.15 + vector.magnitude(wind) * 0.04)
		draw.line(at.x, at.y, onward.x, onward.y, color, 5.4 - knot * 0.45)
		at = onward
	end
end
