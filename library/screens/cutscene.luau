--!strict
-- Plays the cutscene in its `name` field, with its captions and sound, and then pops with that name. `accept`, `back`
-- or a click skips it: screens.push("cutscene", { name = "opening" })
local prompts = require("@kit/prompts")
local sheet = require("@kit/screens/sheet")

-- In seconds: how long a press is taken for one that was meant for the screen before, and how long words take to show.
local GRACE, FADE = 0.4, 0.3
-- The share of the screen's height that each black bar covers.
local BAR = 0.1

local function caption(look: any, text: string, shown: number)
	local size = screens.size()
	local style: DrawText = { size = 25, font = look.font, color = look.text, wrap = size.x * 0.7, align = "centre" }
	local _, height = draw.measure(text, style)
	local top = size.y - math.max(size.y * BAR, height + 16)
	draw.push({ opacity = math.min(shown, 1) })
	draw.rect(0, top, size.x, size.y - top, "#000000")
	draw.text(text, size.x / 2, (top + size.y - height) / 2, style)
	draw.pop()
end

return function(given: { [string]: any }?): ScreenDeclaration
	local look = sheet.options(given, {}).look
	return screen({
		fields = { name = { default = "" }, begun = { type = "integer", help = "How many shots have begun." } },

		on_tick = function(self: any)
			if self.name == "" then
				return
			end
			local shots, age = screens.shots(self.name), screens.age()
			local shot, last = shots[self.begun + 1], shots[#shots]
			if shot and shot.start <= age then
				self.begun += 1
				if shot.sound ~= "" then
					sound.play(shot.sound)
				end
				if shot.music ~= "" then
					sound.music(shot.music)
				end
			end
			local skips = age > GRACE and (menu.pressed("accept") or menu.pressed("back") or menu.pressed("click"))
			if skips or age >= last.start + last.seconds then
				screens.pop(self.name)
			end
		end,

		draw = function(self: any)
			if self.name == "" then
				return
			end
			local size, time, shot = screens.size(), draw.time(), screens.shots(self.name)[math.max(self.begun, 1)]
			local shown = math.max(math.min(time - shot.start, shot.start + shot.seconds - time) / FADE, 0)
			draw.cutscene(self.name, time)
			if shot.picture ~= "" then
				local height = size.y * (0.7 + 0.08 * (time - shot.start) / shot.seconds)
				local style: DrawPicture = { height = height, align = "centre", valign = "middle", opacity = math.min(shown, 1) }
				draw.image(shot.picture, size.x / 2, size.y / 2, style)
			end
			draw.rect(0, 0, size.x, size.y * BAR, "#000000")
			draw.rect(0, size.y * (1 - BAR), size.x, size.y * BAR, "#000000")
			if shot.caption ~= "" then
				caption(look, words(shot.caption), shown)
			end
			prompts.draw_line({ { "menu:accept", words("Skip") } }, size.x - 110, size.y * BAR / 2, 24, draw.fade(look.text, 0.6))
		end,
	})
end
