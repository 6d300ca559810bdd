--!strict
local campaign = require("@kit/campaign")
local look = require("../lib/look")
local portrait = require("../lib/portrait")
local scenery = require("../lib/scenery")
local ui = require("@kit/ui")
local upgrades = require("../lib/upgrades")

local function leave()
	screens.reset("title")
end

local function dials(x: number, y: number, width: number, height: number)
	for place, name in upgrades.NAMES do
		upgrades.draw(name, x + width / 2 + (place - 2) * 84, y + height / 2, 34, upgrades.count(name))
	end
end

return ui.screen({
	look = look,
	on_back = leave,

	on_start = function()
		screens.finish()
		sound.music("theme")
	end,

	draw = function()
		local size, time = screens.size(), draw.time()
		scenery.fill("abyss")
		-- Her kind, whose lamps come on one by one.
		for number = 1, 26 do
			local x = (draw.random(number, 1) * size.x + time * (6 + number)) % (size.x + 160) - 80
			local y = draw.random(number, 2) * size.y + math.sin(time + number) * 8
			draw.push({ x = x, y = y, scale = 0.2 + number * 0.014, tint = draw.mix("#5a50a8", "#ffffff", number / 34) })
			portrait.draw(2 + number % 2, math.clamp(time * 5 - number, 0, 1))
			draw.pop()
		end
		draw.push({ x = size.x * 0.24, y = size.y * 0.54 + math.sin(time) * 10, scale = 2.7 })
		portrait.draw(4, 1)
		draw.pop()
	end,

	view = function(): any
		local panel = ui.column({
			ui.heading(words("A sky of our own"), { color = look.accent }),
			ui.text(words("Below the last of the daylight, one lamp answers hers, and then a thousand.")),
			ui.canvas(80, dials),
			ui.text(words("Best times together: {time}", { time = campaign.total_time() }), { muted = true }),
			ui.row({
				ui.button(words("Play again"), campaign.new_game, { id = "again" }),
				ui.button(words("Title screen"), leave, { id = "title" }),
			}),
			panel = true,
			width = 560,
			gap = 16,
			anchor = { 0.92, 0.5 },
		})
		return ui.layers({ panel })
	end,
})
