--!strict
local look = require("../lib/look")
local sheet = require("@kit/screens/sheet")
local title = require("@kit/screens/title")

local LOOP = 24

-- The first sight of the foundry, slowed down.
local function gate()
	local time = draw.time() % LOOP
	draw.cutscene("way_in", 1 + time / 8)
	sheet.fill(draw.fade("#0c0a0a", math.max(0.2, 1 - math.min(time, LOOP - time) * 1.5)))
end

return title({
	look = look,
	name = words("FOUNDRY"),
	subtitle = words("The factory has woken, and it will not let its workers go."),
	logo = "art/cog.svg",
	music = "theme",
	draw = gate,
	extra = function(): { any }
		return { sheet.opener(words("Battle"), "lobby") }
	end,
})
