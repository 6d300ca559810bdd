--!strict
-- The draw order of a level, from the backdrop to the static.
local filter = require("./filter")
local things = require("./things")
local worlds = require("./worlds")

-- In the screen's units a second.
local SMOKE_RISE = 46
-- Less of a dimension than this is not worth drawing.
local TRACE = 0.02

local function draw_all(list: { Entity }, color: string, opacity: number)
	if opacity > TRACE then
		for _, thing in list do
			things.draw(thing, color, opacity)
		end
	end
end

-- `centre` and `radius` are the circle's, in cells.
return function(channels: vector, centre: vector, radius: number)
	local size, player = screens.size(), game.player()
	local shares, pixels = channels / 255, draw.to_pixels(centre)
	local lamp = draw.to_pixels(vector.create(radius, 0)).x
	-- The screen's shorter side shows at most 28 cells, and the player can be at its edge.
	local seen = things.sorted(centre, size / math.min(size.x, size.y) * if size.x > size.y * 1.6 then 18 else 28)
	local near = things.sorted(centre, vector.one * (radius + 1))

	local function about_player(group: DrawGroup)
		if player then
			group.entity = player
		else
			group.level, group.x, group.y = true, pixels.x, pixels.y
		end
		draw.push(group)
	end

	draw.push({ target = "smoke", resolution = 0.5 })
	local drift = vector.create(0, -draw.time() * SMOKE_RISE)
	draw.image("art/smoke.svg", 0, 0, { width = size.x, height = size.y, tiled = true, scroll = drift })
	draw.pop()

	about_player({ effect = "filter", values = { shares = shares, radius = lamp } })
	draw.rect(-9000, -9000, 18000, 18000, "ink")
	draw.push({ tint = "#d0d0d8" })
	draw.level({ "Backdrop" })
	draw.pop()

	draw.push({ effect = "smoke", other = "smoke", values = { radius = lamp } })
	draw.push({ blend = "add" })
	for _, name in worlds.names do
		draw_all(near[name], name, 1 - filter.share(channels, name))
	end
	draw.pop()
	draw.pop()

	draw.level({ "Neutral" })
	draw_all(seen.white, "white", 1)
	for _, name in worlds.names do
		draw_all(seen[name], name, filter.share(channels, name))
	end
	draw.pop()

	draw.level({ "Unfiltered" })

	draw.push({ effect = "border", resolution = 0.5, values = { noise = if settings.flicker then 0.05 else 0 } })
	draw.rect(0, 0, size.x, size.y, "#04030a")
	draw.pop()
end
