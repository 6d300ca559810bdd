--!strict
-- A circle that fills by parts, clockwise from the top. A fraction of a part shows, so `filled` can be a tween.

export type Dial = {
	parts: number,
	color: string,
	-- Of the parts that are empty, and of what lies between them.
	empty: string?,
	plate: string?,
	-- A picture's path, for the middle.
	icon: string?,
}

return function(x: number, y: number, radius: number, filled: number, dial: Dial)
	local plate, sweep = dial.plate or "#0c0e20", 360 / dial.parts
	draw.circle(x, y, radius, plate)
	draw.circle(x, y, radius * 0.88, dial.empty or draw.fade(dial.color, 0.2))
	if filled > 0 then
		draw.arc(x, y, radius * 0.88, -90, -90 + sweep * math.min(filled, dial.parts), dial.color)
	end
	for part = 1, if dial.parts > 1 then dial.parts else 0 do
		local angle = math.rad(part * sweep)
		draw.line(x, y, x + math.sin(angle) * radius * 0.9, y - math.cos(angle) * radius * 0.9, plate, radius * 0.1)
	end
	if dial.icon then
		draw.circle(x, y, radius * 0.52, plate)
		draw.image(dial.icon, x, y, { height = radius * 0.9, align = "centre", valign = "middle" })
	end
end
