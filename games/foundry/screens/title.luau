--!strict
local campaign = require("@kit/campaign")
local look = require("../lib/look")
local sheet = require("@kit/screens/sheet")
local ui = require("@kit/ui")

local LOOP = 24
local SUBTITLE = words("The factory has woken, and it will not let its workers go.")

return ui.screen({
	look = look,

	on_start = function()
		sound.music("theme")
	end,

	-- The first sight of the foundry, slowed down.
	draw = function()
		local time = draw.time() % LOOP
		draw.cutscene("way_in", 1 + time / 8)
		sheet.fill(draw.fade("#0c0a0a", math.max(0, 1 - math.min(time, LOOP - time) * 1.5)))
	end,

	-- To one side, clear of the gate and the machine.
	view = function(): any
		return ui.layers({
			ui.column({
				ui.picture("art/cog.svg", 72),
				ui.heading(words("FOUNDRY"), { size = 58 }),
				ui.text(words(SUBTITLE), { size = 20, muted = true }),
				ui.space(4),
				campaign.continue_button(),
				campaign.play_button(),
				sheet.opener(words("Battle"), "lobby"),
				sheet.opener(words("Options"), "options"),
				ui.button(words("Quit"), screens.quit, { id = "quit" }),
				panel = true,
				width = 370,
				anchor = { 0.98, 0.5 },
			}),
		})
	end,
})
