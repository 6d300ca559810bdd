--!strict
-- What is drawn over a level.
local prompts = require("@kit/prompts")

local PLATE: DrawStyle = { fill = "#12142fdd", radius = 12 }
-- What the thumbstick and the button take of the bottom corners.
local THUMB_ROOM = 250
local HOW: { [string]: { [string]: string } } = {
	thumbsticks = { walk = words("Drag to walk."), run = words("Hold Run, or drag the mouse far out, to run.") },
	tap = { walk = words("Tap or click where you want to walk."), run = words("Tap or click twice to run.") },
}

local hud = {}

-- Three purses in a row, centred on x, of which `taken` are lit.
function hud.purses(x: number, y: number, size: number, taken: number)
	for place = 1, 3 do
		local look: DrawPicture = { height = size, align = "centre", valign = "middle" }
		look.tint = if place <= taken then "#ffffff" else "#7078c0aa"
		draw.image("art/purse_icon.svg", x + (place - 2) * size * 0.9, y, look)
	end
end

function hud.taken(): number
	return 3 - #game.find("purse")
end

-- At the edge of a ring about the thief, toward what is wanted next.
local function compass(player: Entity, wanted: Entity, color: string)
	local way = draw.to_pixels(wanted.position - player.position)
	if vector.magnitude(way) > 420 then
		draw.push({ entity = player, scale = vector.create(1, 0.5), opacity = 0.8 })
		draw.push({ angle = math.deg(math.atan2(way.y * 2, way.x)) })
		draw.lines({ vector.create(84, -16), vector.create(100, 0), vector.create(84, 16) }, color, 7)
		draw.pop()
		draw.pop()
	end
end

local function advice(tip: Tip)
	local size = screens.size()
	local scheme = if settings.scheme == "keys" and controls.device() == "touch" then "thumbsticks" else settings.scheme
	local how: string? = HOW[scheme] and HOW[scheme][tip.teaches]
	local text = words(tip.say) .. if how then "\n" .. words(how) else ""
	local style: DrawText = { size = 22, color = "cream", align = "centre", wrap = math.min(760, size.x - 80) }
	local width, height = draw.measure(text, style)
	local keys = if scheme == "keys" and tip.teaches ~= "nothing" then 44 else 0
	local is_under_thumbs = controls.device() == "touch" and width + 2 * THUMB_ROOM > size.x
	local top = size.y - (if is_under_thumbs then THUMB_ROOM + 20 else 40) - height - keys
	draw.rect((size.x - width) / 2 - 24, top - 14, width + 48, height + keys + 28, PLATE)
	draw.text(text, size.x / 2, top, style)
	if keys > 0 then
		local walk = { { "menu:left", "menu:right", "menu:up", "menu:down", words("Walk") }, { "menu:pause", words("Pause") } }
		local hints = if tip.teaches == "walk" then walk else { { "run", words("Hold to run") } }
		prompts.draw_line(hints, size.x / 2, size.y - 56, 30)
	end
end

function hud.draw()
	local player, stone, size = game.player(), game.find("moonstone")[1], screens.size()
	local errand = if stone then words("Find the moonstone") else words("Get to the hatch")
	local style: DrawText = { size = 20, bold = true, color = if stone then "cream" else "green", valign = "middle" }
	draw.rect(20, 20, draw.measure(errand, style) + 68, 44, PLATE)
	draw.image("art/moonstone_icon.svg", 28, 26, { height = 32, tint = if stone then "#6068a0" else "#ffffff" })
	draw.text(errand, 68, 42, style)
	draw.rect(20, 72, 112 + carry.keys * 36, 44, PLATE)
	hud.purses(76, 94, 32, hud.taken())
	for key = 1, carry.keys do
		draw.image("art/key_icon.svg", 90 + key * 36, 78, { height = 32 })
	end

	if levels.outcome() == "died" then
		local glare: DrawGradient = { from = "#ff2a4a00", to = "#ff2a4a44", radial = true }
		draw.rect(0, 0, size.x, size.y, { fill = glare })
		draw.rect(size.x / 2 - 150, size.y - 190, 300, 76, PLATE)
		draw.text(words("Spotted!"), size.x / 2, size.y - 152, { size = 44, bold = true, color = "alarm", align = "centre", valign = "middle" })
	elseif player and levels.outcome() == "running" and screens.on_top() then
		local wanted: Entity? = stone or game.find("hatch")[1]
		if wanted then
			compass(player, wanted, if stone then "blue" else "green")
		end
		local tip = game.within(player.position, vector.create(2.6, 2.6), "tip")[1]
		if tip then
			advice(tip :: any)
		end
	end
end

return hud
