--!strict
local look = require("../lib/look")
local progress = require("@kit/progress")
local scenery = require("../lib/scenery")
local sheet = require("@kit/screens/sheet")
local ui = require("@kit/ui")
local upgrades = require("../lib/upgrades")

type Card = { dweller: string, scale: number, holds: { string } }
local CARDS: { [string]: Card } = {
	shallows = { dweller = "fry", scale = 0.9, holds = { "stomach" } },
	kelp = { dweller = "pike", scale = 0.95, holds = { "battery", "fins" } },
	wreck = { dweller = "snapper", scale = 1.25, holds = { "battery", "stomach" } },
	vents = { dweller = "jelly", scale = 1.4, holds = { "fins", "stomach" } },
	abyss = { dweller = "gulper", scale = 0.5, holds = { "battery", "fins" } },
}
local UNKNOWN: Card = { dweller = "sprat", scale = 2, holds = {} }

local function card(level: string): any
	local open, own = progress.is_open(level), CARDS[level] or UNKNOWN
	local function paint(x: number, y: number, width: number, height: number, state: { glow: number })
		local middle, best = x + width / 2, save.times[level]
		draw.rect(x, y, width, height, { fill = look.track, radius = 14, stroke = draw.mix(look.button, look.accent, state.glow), width = 4 })
		scenery.draw(level, x + 9, y + 9, width - 18, 190)
		draw.push({ clip = { x + 9, y + 9, width - 18, 190 }, tint = if open then nil else "#000000" })
		draw.sprite(own.dweller, middle + 6, y + 100, { scale = own.scale })
		draw.pop()
		ui.fit(words(levels.title(level)), x + 12, y + 206, width - 24, 32, { size = 20, bold = true, color = look.text })
		local remark = if best then words("Best {time}", { time = progress.clock(best) }) elseif open then "" else words("Locked")
		ui.fit(remark, x + 12, y + 238, width - 24, 24, { size = 17, color = look.muted })
		for place, name in own.holds do
			local found = if table.find(upgrades.found_in(level), name) then 1 else 0
			upgrades.draw(name, middle + (place - (#own.holds + 1) / 2) * 56, y + height - 40, 24, found, 1)
		end
	end
	return ui.button("", function()
		progress.start(level)
	end, { id = level, height = 336, disabled = not open, focus = level == save.level, draw = paint })
end

return sheet.screen(look, words("Levels"), 1160, function(): any
	local cards = {}
	for place, level in levels.list() do
		cards[place] = card(level)
	end
	return ui.row(cards)
end)
