--!strict
local filter = require("./filter")
local prompts = require("@kit/prompts")
local record = require("./record")
local things = require("./things")
local worlds = require("./worlds")

local PLATE: DrawStyle = { fill = "#0d0f1ec8", stroke = "#f4efe428", radius = 8 }
-- A sign is read from within this box, in cells.
local READING = vector.create(6, 3)

local hud = {}

-- The three filters with their buttons, and the orbs.
function hud.status(channels: vector, shake: number)
	draw.rect(20, 18, 172, 84, PLATE)
	for position, name in worlds.names do
		local share, x = filter.share(channels, name), position * 52 + 2
		draw.circle(x, 46, 20, { fill = draw.fade(name, share * 0.7), blur = 18 })
		local gem: DrawPicture = { width = 28 + share * 14, align = "centre", valign = "middle", opacity = 0.6 + share * 0.4 }
		draw.image(things.MARKS[name], x + shake, 46, gem)
		local key = prompts.keys(name)[1]
		if key then
			prompts.draw_key(key, x - prompts.key_width(key, 24) / 2, 83, 24)
		end
	end
	local right = screens.size().x
	draw.rect(right - 144, 18, 124, 50, PLATE)
	record.draw(carry.orbs, right - 82, 43, 34)
end

function hud.sign_near(at: vector): Sign?
	return game.within(at, READING, "sign")[1] :: any
end

function hud.caption(text: string, shown: number)
	local size = screens.size()
	local style: DrawText = { size = 23, color = "white", align = "centre", valign = "middle", wrap = size.x - 120 }
	local width, height = draw.measure(text, style)
	draw.push({ x = size.x / 2, y = size.y - 44 - height / 2 + (1 - shown) * 12, opacity = shown })
	draw.rect(-width / 2 - 24, -height / 2 - 13, width + 48, height + 26, PLATE)
	draw.text(text, 0, 0, style)
	draw.pop()
end

function hud.banner(remark: string, heading: string, shown: number)
	if shown > 0 then
		local eased = draw.ease("out_cubic", math.min(shown, 1))
		draw.push({ x = screens.size().x / 2, y = 96, opacity = eased })
		draw.ellipse(0, 0, 250, 56, { fill = "#0d0f1eb0", blur = 60 })
		draw.text(remark, 0, -46, { size = 19, color = "#d5d8f0", align = "centre" })
		draw.text(heading, 0, -24, { size = 42, bold = true, color = "white", align = "centre" })
		for position, name in worlds.names do
			draw.rect((position - 2.5) * 70 * eased, 34, 70 * eased, 3, name)
		end
		draw.pop()
	end
end

return hud
