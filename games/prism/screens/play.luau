--!strict
local campaign = require("@kit/campaign")
local filter = require("../lib/filter")
local hud = require("../lib/hud")
local look = require("../lib/look")
local progress = require("@kit/progress")
local record = require("../lib/record")
local scene = require("../lib/scene")
local sheet = require("@kit/screens/sheet")
local ui = require("@kit/ui")
local worlds = require("../lib/worlds")

-- In seconds.
local DEATH_PAUSE, FINISH_PAUSE, TITLE_TIME, FADE = 0.7, 1.8, 2.8, 0.3

local function pause()
	screens.push("pause")
end

-- All that eases or flickers is kept here, where it costs the search nothing.
local function follow(self: PlayScreen, player: Entity)
	local chosen = worlds.current(player)
	if game.tick() <= 1 then
		self.channels = filter.target(chosen)
	elseif chosen ~= self.chosen then
		sound.play("switch", { pitch = ({ red = 1, green = 1.26, blue = 1.5 } :: any)[chosen] })
	end
	self.chosen, self.centre, self.channels = chosen, player.position, filter.step(self.channels, chosen)
	local sign = hud.sign_near(player.position)
	self.reading = sign ~= nil and sign.says ~= "" and levels.outcome() == "running"
	self.caption = if sign then sign.says else self.caption
end

return ui.screen({
	look = look,
	transition = "iris",
	fields = {
		level = { type = "level", help = "By default the one that was reached, or else the first." },
		next_level = { type = "level" },
		chosen = { default = "red" },
		channels = { type = "vector", default = { 255, 0, 0 }, help = "The filter's red, green and blue." },
		centre = { type = "vector", help = "Where the player was last." },
		radius = { default = filter.RADIUS, unit = "cells" },
		caption = { default = "" },
		reading = { default = false },
		retried = { default = false },
		record = { default = false },
		ended_at = { default = 0, unit = "s" },
		refused_at = { default = -1, unit = "s" },
	},

	on_start = function(self: PlayScreen)
		self.level = campaign.level(self.level)
		levels.play(self.level)
	end,

	on_tick = function(self: PlayScreen)
		local player = game.player()
		if player then
			follow(self, player)
		end
		self.radius += (filter.radius(if settings.flicker then math.random() else 0.5) - self.radius) / 3
		if menu.pressed("pause") then
			pause()
		end
	end,

	on_event = function(self: PlayScreen, name: string)
		if name == "refused" and screens.age() - self.refused_at > FADE then
			self.refused_at, self.radius = screens.age(), self.radius * 0.8
			sound.play("refused")
			effects.rumble(0.4, 0.1)
		end
	end,

	on_death = function(self: PlayScreen)
		self.ended_at = screens.age()
		effects.rumble()
		screens.after(DEATH_PAUSE, "again")
	end,

	on_finish = function(self: PlayScreen, next_level: string?)
		record.keep(self.level, carry.orbs)
		self.next_level, self.record, self.ended_at = next_level or "", progress.record(next_level), screens.age()
		screens.after(FINISH_PAUSE, "onward")
	end,

	on_timer = function(self: PlayScreen, name: string)
		if name == "again" then
			self.retried = true
			levels.restart()
		elseif self.next_level ~= "" then
			screens.replace("play", { level = self.next_level })
		else
			screens.reset("ending", nil, "iris")
		end
	end,

	draw = function(self: PlayScreen)
		local played, outcome = game.time(), levels.outcome()
		local ended, refused = screens.age() - self.ended_at, screens.age() - self.refused_at
		-- The lamp opens at the start, goes out on death, and floods the level at the door.
		local opening = draw.ease("out_cubic", math.min(played / 0.5, 1))
		local lamp = if outcome == "died" then 1 - ended / DEATH_PAUSE elseif outcome == "finished" then 1 + ended ^ 2 * 4 else opening
		scene(self.channels, self.centre, self.radius * math.max(lamp, 0))

		local dim = if outcome == "died" then 1 - (DEATH_PAUSE - ended) / FADE elseif self.retried then 1 - played / FADE else 0
		if dim > 0 then
			sheet.fill(draw.fade("ink", math.min(dim, 1)))
		end
		hud.status(self.channels, if refused < FADE then math.sin(refused * 60) * 4 else 0)
		local reading = draw.tween("reading", if self.reading and screens.on_top() then 1 else 0, 0.3)
		if reading > 0 then
			hud.caption(words(self.caption), reading)
		end
		if outcome == "finished" then
			hud.banner(campaign.time_taken(self.record), words("Level complete"), ended / FADE)
		elseif not self.retried and screens.on_top() then
			local place = { number = table.find(levels.list(), self.level) or 0, count = #levels.list() }
			hud.banner(words("{number} of {count}", place), words(levels.title(self.level)), math.min(played, TITLE_TIME - played) / FADE)
		end
	end,

	-- A finger has no key to pause with.
	view = function(): any
		return controls.device() == "touch" and ui.button("II", pause, { id = "pause", width = 64, anchor = { 1, 0.15 } })
	end,
})
