--!strict
local cake = require("../lib/cake")
local look = require("../lib/look")
local sheet = require("@kit/screens/sheet")
local title = require("@kit/screens/title")
local tower = require("../lib/tower")
local ui = require("@kit/ui")

local function starter(label: string, mode: string): any
	return ui.button(label, function()
		screens.reset("play", { mode = mode })
	end, { id = mode })
end

local function show_cake(x: number, layers: number, first_flavour: number)
	local sway = math.sin(draw.time() * 1.3 + layers)
	draw.push({ x = x, y = screens.size().y - 112, scale = 0.8 })
	cake.stand()
	for number = 1, layers do
		local off = sway * number * number * 0.16 + (draw.random(number, layers) - 0.5) * 20
		cake.layer(off, (1 - number) * tower.LAYER_HEIGHT, tower.WIDTH - number * 19, number + first_flavour)
		if number == layers then
			cake.cherry(off, -number * tower.LAYER_HEIGHT, if layers > 8 then "idle" else "happy", sway * 8)
		end
	end
	draw.pop()
end

return title({
	look = look,
	music = "waltz",
	start = function(): { any }
		return { starter(words("Endless"), "endless"), starter(words("Time Attack"), "timed") }
	end,
	extra = function(): { any }
		return { sheet.opener(words("Best scores"), "scores"), sheet.opener(words("About"), "about") }
	end,
	draw = function()
		show_cake(screens.size().x / 2 - 410, 11, 0)
		show_cake(screens.size().x / 2 + 410, 6, 3)
	end,
})
