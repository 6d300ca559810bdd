--!strict
local campaign = require("@kit/campaign")
local look = require("../lib/look")
local portrait = require("../lib/portrait")
local progress = require("@kit/progress")
local scenery = require("../lib/scenery")
local sheet = require("@kit/screens/sheet")
local ui = require("@kit/ui")

local SHOAL = { { 50, -30 }, { 120, 20 }, { 150, -70 }, { 220, -10 } }

-- The start button is a lure.
local function lure(x: number, y: number, width: number, _: number, state: { glow: number, pressed: boolean })
	local radius = width / 2 * (if state.pressed then 0.94 else 1)
	local pulse = 1.7 + 0.12 * math.sin(draw.time() * 3)
	draw.push({ x = x + width / 2, y = y + width / 2 })
	draw.circle(0, 0, radius * pulse, { fill = { from = draw.fade("#ffd870", 0.25 + 0.6 * state.glow), to = "#ffb84000", radial = true } })
	local face: DrawGradient = { from = draw.mix("#2f6890", "#fffbe0", state.glow), to = draw.mix(look.button, "#ffbe3c", state.glow), radial = true }
	draw.circle(0, 0, radius, { fill = face, stroke = "#fff3c8", width = 3 })
	draw.arc(0, 0, radius * 0.84, 205, 255, { stroke = "#ffffffb0", width = 5 })
	draw.pop()
end

return ui.screen({
	look = look,

	on_start = function()
		sound.music("theme")
	end,

	draw = function()
		local size, time = screens.size(), draw.time()
		scenery.fill("wreck", "#5878b8")
		draw.push({ x = size.x / 2 - 400, y = size.y * 0.62 + math.sin(time * 1.2) * 10, angle = -6, scale = 2.3 })
		portrait.draw(3, 1, time % 5 > 4.2)
		draw.pop()
		for number, at in SHOAL do
			local x, y = size.x / 2 + 250 + at[1] + math.sin(time * 0.7 + number) * 16, size.y * 0.56 + at[2] * 1.3
			draw.sprite("glimmer", x, y + math.cos(time + number * 2) * 9, { scale = vector.create(-1.3, 1.3), time = time + number })
		end
	end,

	view = function(): any
		local label = if progress.reached() then words("Swim on") else words("Start")
		return ui.column({
			ui.picture("art/logo.svg", 230, { width = 660 }),
			ui.text(words("A small light in a very large sea"), { color = "#c4e2f2", italic = true, width = 660 }),
			ui.space(30),
			ui.button(label, campaign.resume, { id = "play", round = true, width = 164, size = 30, draw = lure }),
			ui.space(56),
			ui.row({
				sheet.opener(words("Levels"), "levels"),
				sheet.opener(words("Options"), "options"),
				ui.button(words("Quit"), screens.quit, { id = "quit" }),
				width = 580,
			}),
		})
	end,
})
