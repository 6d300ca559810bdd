--!strict
local health = require("@kit/health")
local next_door = require("./next_door")
local quick_time = require("@kit/quick_time")
local revive = require("./revive")

local hud = {}

local PLATE: DrawStyle = { fill = "#1c1816d8", stroke = "#a07a38", width = 2, radius = 8 }

local function label(text: string, x: number, y: number, size: number, color: string)
	draw.text(text, x, y, { size = size, bold = true, color = color, align = "centre", valign = "middle" })
end

-- A pressure gauge.
local function gauge(left: number)
	local angle = 135 + 270 * draw.tween("needle", left / revive.HEALTH, 0.3)
	draw.push({ x = 70, y = 70 })
	draw.circle(0, 0, 52, { fill = "#1c1816", stroke = "brass", width = 5 })
	draw.arc(0, 0, 42, 135, 405, { stroke = "#ffffff20", width = 9 })
	draw.arc(0, 0, 42, 135, angle, { stroke = if left <= 10 then "their_shot" else "go", width = 9 })
	draw.line(0, 0, math.cos(math.rad(angle)) * 34, math.sin(math.rad(angle)) * 34, "paper", 3)
	draw.circle(0, 0, 6, "brass")
	label(tostring(left), 0, 29, 21, "paper")
	draw.pop()
end

local function keys()
	draw.rect(132, 22, 316, 42, PLATE)
	for key = 1, 12 do
		local x = 140 + (key - 1) * 21 + (key - 1) // 2 * 8
		draw.image("art/key.svg", x, 29, { height = 28, tint = if key <= carry.keys then "#ffffff" else "#60607080" })
	end
end

local function boss(furnace: any, size: vector)
	local x, y = size.x / 2 - 260, size.y - 50
	draw.rect(x - 12, y - 28, 544, 56, PLATE)
	label(if #game.find("arm") > 0 then words("Break its arms") else words("Shoot its face!"), size.x / 2, y - 12, 17, "paper")
	for phase = 0, 2 do
		draw.rect(x + phase * 175, y + 4, 170, 13, "#ffffff20")
		draw.rect(x + phase * 175, y + 4, 170 * math.clamp(furnace.health / 30 - phase, 0, 1), 13, "their_shot")
	end
end

local function errand(door: Door)
	local text = words("Follow the arrow to {door}", { door = words(door.sign) })
	local width = draw.measure(text, { size = 19, bold = true }) + 28
	draw.rect(132, 70, width, 36, PLATE)
	label(text, 132 + width / 2, 88, 19, "go")
end

local function banner(text: string, y: number, shown: number)
	if shown > 0 then
		local width = draw.measure(text, { size = 30, bold = true }) + 60
		draw.push({ x = screens.size().x / 2, y = y, opacity = shown })
		draw.rect(-width / 2, -28, width, 56, PLATE)
		label(text, 0, 0, 30, "paper")
		draw.pop()
	end
end

function hud.draw(news: string, shown: number)
	local player: any, size = game.player(), screens.size()
	local left = if player then player.health else 0
	local alarm = draw.tween("alarm", if left == 0 then 0.45 else 0, 0.3) + if player then health.flash(player) * 0.25 else 0
	local edge: DrawGradient = { from = "#00000000", to = draw.mix("#00000028", "#c01000", math.min(alarm, 1)), radial = true }
	draw.rect(-size.x * 0.2, -size.y * 0.2, size.x * 1.4, size.y * 1.4, { fill = edge })
	gauge(left)
	keys()
	local door = next_door()
	if door then
		errand(door)
	end
	if game.level() == "cave" and carry.map > 0 then
		draw.image("art/cave_map.svg", size.x - 20, 20, { width = 400, align = "right" })
	end
	for _, furnace in game.find("furnace") do
		boss(furnace, size)
	end
	if player and player.presses_left > 0 then
		banner(words("Crank it back to life!"), 112, 1)
		quick_time.draw(player, revive.prompt, size.x / 2, size.y * 0.76, "brass")
	else
		-- Low down, since billboards hang along the top.
		banner(news, size.y - 116, shown)
	end
end

return hud
