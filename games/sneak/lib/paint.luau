--!strict
-- What several kinds draw. Lengths are pixels from a thing's place on the ground.

local RUNNING = 3.5
local FLAT: DrawGroup = { scale = vector.create(1, 0.62) }

local paint = {}

function paint.light(radius: number, color: string)
	draw.push(FLAT)
	draw.light(0, -40, radius, { color = color })
	draw.pop()
end

function paint.figure(self: Entity, sprite: string, spotted: boolean)
	local speed = vector.magnitude(self.velocity)
	local state = if spotted then "spotted" elseif speed > RUNNING then "run" elseif speed > 0.1 then "walk" else "idle"
	draw.sprite(sprite, 0, 0, { animation = state, facing = draw.to_pixels(self.facing) })
end

-- A speech bubble that pops up while it has a `sign`.
function paint.bubble(sign: string?, height: number)
	local size = draw.tween("bubble", if sign then 1 else 0, 0.25, "out_back")
	if sign then
		local color = if sign == "!" then "alarm" else "cream"
		draw.push({ y = -height, scale = size })
		draw.polygon({ vector.create(-8, -12), vector.create(8, -12), vector.zero }, color)
		draw.circle(0, -28, 21, color)
		draw.text(sign, 0, -28, { size = 32, bold = true, color = "ink", align = "centre", valign = "middle" })
		draw.pop()
		draw.light(0, -height - 28, 70)
	end
end

-- A noise spreading over the ground, `share` of the way to its `range` in cells.
function paint.ripple(range: number, share: number)
	local radius = draw.to_pixels(vector.create(range, -range)).x * math.sqrt(0.5) * share
	draw.ellipse(0, 0, radius, radius / 2, { stroke = draw.fade("#ffffff", 0.5 * (1 - share)), width = 4 })
end

-- Shows which circuit a thing is on, by shape as well as by colour.
function paint.badge(circuit: string, y: number)
	if circuit == "none" then
		return
	end
	draw.circle(0, y, 14, "ink")
	if circuit == "amber" then
		draw.circle(0, y, 9, circuit)
	elseif circuit == "green" then
		draw.polygon({ vector.create(0, y - 10), vector.create(10, y + 7), vector.create(-10, y + 7) }, circuit)
	else
		draw.push({ y = y, angle = if circuit == "blue" then 45 else 0 })
		draw.rect(-7, -7, 14, 14, circuit)
		draw.pop()
	end
	draw.light(0, y, 90, { color = circuit })
end

-- Doors and gates turn to fit the wall that they stand in.
function paint.doorway(self: Entity, sprite: string, open: boolean)
	local across = game.is_solid(self.position + vector.create(0, 0.9))
	local scale, time = vector.create(if across then -1 else 1, 1), draw.tween("open", if open then 0.45 else 0, 0.25)
	draw.sprite(sprite, 0, 0, { animation = "open", time = time, scale = scale })
end

return paint
