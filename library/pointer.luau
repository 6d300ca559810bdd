--!strict
-- For `draw`: an arrowhead that shows the `way` to something, `distance` pixels out from the origin.
return function(way: vector, distance: number, color: string)
	draw.push({ angle = math.deg(math.atan2(way.y, way.x)) })
	draw.lines({ vector.create(distance, -8), vector.create(distance + 9, 0), vector.create(distance, 8) }, color, 3)
	draw.pop()
end
