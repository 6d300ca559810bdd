--!strict
-- How each kind looks in one dimension. Sprites have an animation named after each, and a white `idle`.

type Painter = (thing: any, color: string, width: number, height: number) -> ()

local COLUMNS: { [string]: number } = { white = 0, red = 1, green = 2, blue = 3 }
local MARKS: { [string]: string } = { red = "art/mark_red.svg", green = "art/mark_green.svg", blue = "art/mark_blue.svg" }
local PATTERNS: { [string]: string } = {
	red = "art/pattern_red.svg",
	green = "art/pattern_green.svg",
	blue = "art/pattern_blue.svg",
}

local function tile(path: string, width: number, height: number, scroll: vector?, tint: string?)
	draw.image(path, -width / 2, -height / 2, { width = width, height = height, tiled = true, scroll = scroll, tint = tint })
end

local function glow(color: string, width: number, height: number, strength: number)
	draw.rect(-width / 2 - 3, -height / 2 - 3, width + 6, height + 6, { fill = draw.fade(color, strength), blur = 22 })
end

local function sprite(thing: Entity, color: string, width: number, height: number)
	draw.sprite(thing.kind, 0, 0, { animation = color, width = width, height = height })
end

local painters: { [string]: Painter } = { lift = sprite }

function painters.glass(thing: Glass, color: string, width: number, height: number)
	glow(color, width, height, 0.3)
	local frame: DrawPicture = { width = width, height = height, part = { COLUMNS[color] * 64, 0, 64, 64 }, border = 10 }
	draw.image("art/glass.svg", -width / 2, -height / 2, frame)
	if settings.patterns and PATTERNS[color] then
		tile(PATTERNS[color], width - 12, height - 12)
	else
		tile("art/facets.svg", width - 12, height - 12, thing.position * 37)
	end
end

function painters.thorns(_: Thorns, color: string, width: number, height: number)
	local part = { 0, COLUMNS[color] * 32, 64, 32 }
	draw.image("art/thorns.svg", -width / 2, height / 2 - 32, { width = width, height = 32, part = part, tiled = true })
end

function painters.orb(thing: Orb, color: string)
	draw.sprite("orb", 0, math.sin(draw.time() * 2.4 + thing.position.x) * 3, { animation = color })
end

function painters.moth(thing: Moth, color: string)
	draw.sprite("moth", 0, 0, { animation = color, angle = thing.velocity.x * 4 })
end

-- It shivers while the player flies up from it.
function painters.bell(thing: Bell, color: string)
	local player, ring = game.player(), 0
	if player and player.velocity.y < -12 then
		ring = math.max(0, 1 - vector.magnitude(player.position - thing.position) / 5) * math.sin(draw.time() * 45) * 0.25
	end
	draw.sprite("bell", 0, 0, { animation = color, scale = vector.create(1 + ring, 1 - ring) })
end

function painters.ice(thing: Ice, color: string, width: number, height: number)
	local shiver = if thing.state == "cracking" then math.sin(draw.time() * 70) * 1.6 else 0
	draw.push({ x = shiver, y = math.abs(shiver), opacity = if thing.state == "gone" then 0.12 else 1 })
	sprite(thing, color, width, height)
	draw.pop()
end

function painters.beam(thing: Beam, color: string, width: number, height: number)
	local length, seed = math.max(width, height), math.floor(draw.time() * 14) + thing.position.x
	draw.push({ angle = if height > width then 90 else 0 })
	glow(color, length, 10, 0.6)
	local points, kinks = {}, math.max(2, length // 18)
	for kink = 0, kinks do
		local sway = if kink % kinks == 0 then 0 else (kink % 2 - 0.5) * (3 + draw.random(seed, kink) * 13)
		table.insert(points, vector.create((kink / kinks - 0.5) * length, sway))
	end
	draw.lines(points, color, 5)
	draw.lines(points, "#ffffffd0", 1.5)
	for side = -1, 1, 2 do
		draw.image("art/coil.svg", side * length / 2, 0, { valign = "middle", scale = vector.create(-side, 1) })
	end
	draw.pop()
end

function painters.dye(thing: Dye, _: string, width: number, height: number)
	local color, time = thing.into, draw.time()
	glow(color, width, height, 0.35)
	draw.rect(-width / 2, -height / 2, width, height, { fill = draw.fade(color, 0.5), blur = 5 })
	tile("art/streaks.svg", width, height, vector.create(0, time * 190), draw.mix(color, "#ffffff", 0.5))
	draw.image("art/spout.svg", -width / 2 - 8, -height / 2 - 4, { width = width + 16, height = 24 })
	draw.particles("splash", 0, height / 2, { tint = color })
	draw.image(MARKS[color], -9, -height / 2 - 2)
end

function painters.draught(_: Draught, color: string, width: number, height: number)
	local fill: DrawGradient = { from = draw.fade(color, 0.12), to = draw.fade(color, 0.5) }
	draw.rect(-width / 2, -height / 2, width, height, { fill = fill, blur = 14, radius = 12 })
	tile("art/gusts.svg", width, height, vector.create(0, -draw.time() * 150), draw.mix(color, "#ffffff", 0.4))
	draw.image("art/vent.svg", -width / 2, height / 2 - 10, { width = width, height = 30 })
end

local things = { MARKS = MARKS }

-- Those near `centre`, under the name of each dimension that they are in, or under "white".
function things.sorted(centre: vector, reach: vector): { [string]: { Entity } }
	local sorted: { [string]: { Entity } } = { white = {}, red = {}, green = {}, blue = {} }
	for _, thing in game.within(centre, reach * 2) do
		if painters[thing.kind] then
			local dimensions: { string } = (thing :: any).dimensions
			for _, name in if #dimensions > 0 then dimensions else { "white" } do
				table.insert(sorted[name], thing)
			end
		end
	end
	return sorted
end

-- What is in several dimensions always wears their marks.
function things.draw(thing: Entity, color: string, opacity: number)
	local size, dimensions: { string } = draw.to_pixels(thing.size), (thing :: any).dimensions
	draw.push({ entity = thing, opacity = opacity })
	painters[thing.kind](thing, color, size.x, size.y)
	if #dimensions > 1 or (settings.patterns and thing.kind ~= "glass") then
		for position, name in dimensions do
			draw.image(MARKS[name], (position - 1 - #dimensions / 2) * 18, -9)
		end
	end
	draw.pop()
end

return things
