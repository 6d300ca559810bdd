--!strict
-- Plays the levels in order, and saves after each.
local lagoon = require("../lib/lagoon")
local look = require("../lib/look")
local progress = require("@kit/progress")
local prompts = require("@kit/prompts")
local ui = require("@kit/ui")

local WIDTH, HEIGHT, WATER = 920, 728, 668

local function lettered(text: string | number, x: number, y: number, size: number, align: string, color: string?)
	draw.text(text, x, y, { size = size, bold = true, align = align, valign = "middle", color = color or look.text })
end

local function tell_helper(self: PlayScreen)
	self.helped = self.helped or settings.helper
	levels.send("help", settings.helper)
end

local function show_result(self: PlayScreen, heading: string, remark: string)
	local score = carry.score
	save.level, save.carry = "", {}
	screens.push("result", { heading = heading, remark = remark, score = score, board = if self.helped then "" else "best" })
end

local function pause()
	screens.push("pause")
end

return ui.screen({
	look = look,
	size = { WIDTH, HEIGHT },
	transition = "wipe",
	fields = {
		level = { type = "level" },
		next_level = { type = "level" },
		helped = { default = false, help = "Whether the otter has played by itself in this game." },
	},

	on_start = function(self: PlayScreen)
		self.level = if self.level ~= "" then self.level else levels.list()[1]
		levels.play(self.level, { carry = if self.level == save.level then save.carry else nil, seed = math.random(1000000) })
		tell_helper(self)
		sound.music("lagoon")
	end,

	on_tick = function()
		if menu.pressed("pause") and levels.outcome() == "running" then
			pause()
		end
	end,

	on_return = function(self: PlayScreen, choice: any)
		if choice == "again" then
			screens.replace("play", nil, "cut")
		else
			tell_helper(self)
		end
	end,

	on_finish = function(self: PlayScreen, next_level: string?)
		self.next_level = next_level or ""
		progress.record(next_level)
		sound.play("cleared")
		screens.after(2, "onward")
	end,

	on_death = function(self: PlayScreen)
		sound.play("over")
		show_result(self, words("Game over"), words("The last pearl has sunk."))
	end,

	on_timer = function(self: PlayScreen)
		if self.next_level ~= "" then
			screens.replace("play", { level = self.next_level, helped = self.helped })
		else
			show_result(self, words("The Kraken is gone!"), words("The lagoon is quiet, and the otter can sleep."))
		end
	end,

	draw = function(self: PlayScreen)
		lagoon.sky(WATER - 6)
		draw.rect(40, 78, WIDTH - 80, HEIGHT, "#060c2460")
		draw.level({ "frame", "bricks" })
		lagoon.water(WATER, "#2f86c4c8", -16)

		local number = table.find(levels.list(), self.level) or 0
		lettered(carry.score, 6, 26, 30, "left", look.accent)
		lettered(`{number} · {words(levels.title(self.level))}`, WIDTH / 2, 26, 22, "centre")
		for pearl = 1, math.min(carry.pearls, 9) do
			draw.image("art/pearl.svg", WIDTH - pearl * 28, 15, { width = 22 })
		end
		if self.helped then
			lettered(words("The otter has played by itself, so no score is kept"), WIDTH / 2, 58, 15, "centre")
		end
		local otter = game.player() :: Otter?
		if levels.outcome() == "finished" and screens.on_top() then
			lettered(words("Cleared!"), WIDTH / 2, 330, 72, "centre", look.accent)
		elseif otter and otter.held and screens.on_top() then
			if controls.device() == "touch" then
				lettered(words("Tap to serve, and drag to swim"), WIDTH / 2, 520, 26, "centre")
			else
				local hints = { { "menu:left", "menu:right", "menu:click", words("Swim") }, { "serve", words("Serve") }, { "menu:pause", words("Pause") } }
				prompts.draw_line(hints, WIDTH / 2, 520, 32, look.text, look.panel)
			end
		end
	end,

	view = function(): any
		return controls.device() == "touch" and ui.button("II", pause, { id = "pause", round = true, width = 64, anchor = { 1, 0.15 } })
	end,
})
