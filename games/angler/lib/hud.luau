--!strict
-- The bars, the dials, and the words that show during a level.
local look = require("./look")
local meter = require("@kit/meter")
local pointer = require("@kit/pointer")
local prompts = require("@kit/prompts")
local ui = require("@kit/ui")
local upgrades = require("./upgrades")

local CONTROLS: { [string]: { { string } } } = {
	swim = { { "left", "up", "down", "right", words("Swim") }, { "menu:pause", words("Pause") } },
	dart = { { "dart", words("Dart") } },
	light = { { "light", words("Light on and off") } },
}

local hud = { LOW = 25 }

local function bar(label: string, icon: string, value: number, color: string): any
	return ui.row({
		ui.picture(icon, 26, { width = 28 }),
		ui.text(label, { size = 16, bold = true, align = "left", lines = 1, width = 64 }),
		ui.slider("", value, nil, { max = meter.FULL, height = 16, color = color }),
		gap = 6,
	})
end

local function dials(x: number, y: number, _: number, height: number)
	for place, name in upgrades.NAMES do
		local filled = draw.tween(name, (carry :: any)[name] :: number, 0.8)
		upgrades.draw(name, x + place * 70 - 35, y + height / 2, 31, filled)
	end
end

function hud.view(fullness: number, energy: number, on_pause: () -> ()): any
	local warns = fullness < hud.LOW and game.time() % 0.5 < 0.25
	local bars = ui.column({
		bar(words("Hunger"), "art/hunger_icon.svg", fullness, if warns then "#ff3b4a" else "#ff8a58"),
		carry.stage >= 2 and bar(words("Energy"), "art/battery_icon.svg", energy, "#6fe4ff"),
		panel = true,
		padding = 14,
		gap = 4,
		width = 340,
		anchor = { 0, 0 },
	})
	-- A finger has no key to pause with.
	local pause = controls.device() == "touch"
		and ui.button("II", on_pause, { id = "pause", round = true, width = 64, anchor = { 0.5, 0 } })
	return ui.layers({ bars, ui.canvas(64, dials, { width = 210, anchor = { 1, 0 } }), pause })
end

function hud.banner(heading: string, remark: string, shown: number)
	if shown > 0 then
		local middle = screens.size().x / 2
		draw.push({ x = middle, y = 150, opacity = shown })
		local large: DrawText = { size = 36, bold = true, color = look.accent, align = "centre", valign = "middle" }
		local small: DrawText = { size = 20, color = look.text, align = "centre", valign = "middle" }
		local width = math.max((draw.measure(heading, large)), (draw.measure(remark, small))) + 96
		draw.rect(-width / 2, -34, width, 96, { fill = draw.fade(look.panel, 0.85), radius = 48 })
		draw.text(heading, 0, 0, large)
		draw.text(remark, 0, 36, small)
		draw.pop()
	end
end

function hud.tip(says: string, shows: string, shown: number)
	if shown > 0 then
		local style: DrawText = { size = 22, color = look.text, align = "centre", valign = "middle" }
		local size, width = screens.size(), draw.measure(says, style) + 56
		draw.push({ x = size.x / 2, y = size.y - 50, opacity = math.min(shown, 1), scale = math.min(1, size.x / (width + 20)) })
		draw.rect(-width / 2, -24, width, 48, { fill = look.panel, radius = 24 })
		draw.text(says, 0, 0, style)
		if CONTROLS[shows] then
			prompts.draw_line(CONTROLS[shows], 0, -54, 32, look.text, look.panel)
		end
		draw.pop()
	end
end

-- Over the whole level, so that the fish can be followed behind rock.
function hud.shimmer(fish: Entity)
	draw.push({ entity = fish })
	draw.circle(0, 0, 40, { fill = { from = "#ffb07060", to = "#ffb07000", radial = true } })
	draw.pop()
end

-- In a level with beacons: a mark around the fish toward each that sleeps, and then toward the way out.
function hud.bearings(fish: Entity)
	local beacons, aims = game.find("beacon"), {}
	for _, beacon in beacons do
		if not (beacon :: Beacon).lit then
			table.insert(aims, beacon)
		end
	end
	for _, aim in if #aims == 0 and #beacons > 0 then game.find("whirl") else aims do
		draw.push({ entity = fish, opacity = 0.6 })
		pointer(aim.position - fish.position, 128, look.accent)
		draw.pop()
	end
end

return hud
