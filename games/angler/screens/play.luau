--!strict
local campaign = require("@kit/campaign")
local hud = require("../lib/hud")
local look = require("../lib/look")
local notice = require("@kit/notice")
local progress = require("@kit/progress")
local sheet = require("@kit/screens/sheet")
local ui = require("@kit/ui")
local upgrades = require("../lib/upgrades")

local BANNER_TIME, FADE = 3.2, 0.3
-- A tip stays for this long after it is passed, and has the first of these seconds to itself.
local TIP_TIME, TIP_TURN = 5, 2.5
local TIP_REACH = vector.create(6, 17)
local DEPTHS: { [string]: number } = { shallows = 12, kelp = 60, wreck = 400, vents = 1900, abyss = 4200 }
-- A heading and a remark for each event that has them.
local NEWS: { [string]: { string } } = {
	battery = { words("Spark pearl"), words("Your light burns less energy.") },
	fins = { words("Tide pearl"), words("You swim faster.") },
	stomach = { words("Heart pearl"), words("A meal lasts longer.") },
	dark = { words("Your light is out"), words("Find a blue bloom, or eat a glimmer.") },
	unsealed = { words("The lilies are awake"), words("The gate below the whale has opened.") },
	grown2 = { words("Lamplighter"), words("You have grown a rod, with a light on it.") },
	grown3 = { words("Hunter"), words("Bite through nets. Snappers are food now.") },
	grown4 = { words("Queen of the deep"), words("Even a pike is only a meal.") },
}

-- Upgrades come from the save, so that they outlast a death and cannot be taken twice.
local function begin(self: PlayScreen)
	local held: { [string]: any } = { taken = upgrades.found_in(self.level) }
	for _, name in upgrades.NAMES do
		held[name] = upgrades.count(name)
	end
	levels.play(self.level, { carry = held })
	local depth = DEPTHS[self.level]
	notice.show(self, words(levels.title(self.level)), depth and words("{depth} metres down", { depth = depth }))
end

local function pause()
	screens.push("pause")
end

local function read_tips(self: PlayScreen, fish: Entity)
	local tip, now = game.within(fish.position, TIP_REACH, "tip")[1] :: Tip?, screens.age()
	if tip and tip.says == self.tip.says then
		self.tip.passed_at = now
	elseif tip then
		self.next_tip = { says = tip.says, shows = tip.shows }
	end
	if self.next_tip.says and now > (self.tip.shown_at or -TIP_TURN) + TIP_TURN then
		self.tip = { says = self.next_tip.says, shows = self.next_tip.shows, shown_at = now, passed_at = now }
		self.next_tip = {}
	end
end

local function tinge(color: string, strength: number)
	if strength > 0 then
		sheet.fill({ fill = { from = draw.fade(color, 0), to = draw.fade(color, math.min(strength, 1) * 0.5), radial = true } })
	end
end

return ui.screen({
	look = look,
	transition = "iris",
	fields = {
		level = { type = "level", help = "By default the one that was reached, or else the first." },
		next_level = { type = "level" },
		notice = notice.FIELD,
		tip = { type = "map" },
		next_tip = { type = "map" },
		bitten_at = { default = -9, unit = "s" },
		hunted_at = { default = -9, unit = "s" },
	},

	on_start = function(self: PlayScreen)
		self.level = campaign.level(self.level)
		begin(self)
	end,

	on_tick = function(self: PlayScreen)
		local fish = game.player() :: Fish?
		if not fish or levels.outcome() ~= "running" then
			return
		end
		read_tips(self, fish)
		if menu.pressed("pause") then
			pause()
		elseif fish.fullness < hud.LOW and game.tick() % 50 == 0 then
			sound.play("heart")
		end
	end,

	on_return = function(self: PlayScreen, choice: string?)
		if choice == "restarted" then
			begin(self)
		end
	end,

	on_event = function(self: PlayScreen, name: string)
		local news = NEWS[if name == "grown" then name .. carry.stage else name]
		if news then
			notice.show(self, words(news[1]), words(news[2]))
		end
		if table.find(upgrades.NAMES, name) then
			upgrades.keep(self.level, name)
		elseif name == "bitten" then
			self.bitten_at = screens.age()
		elseif name == "hunted" and screens.age() > self.hunted_at + 1.5 then
			self.hunted_at = screens.age()
			sound.play("hunted")
		end
	end,

	on_death = function(self: PlayScreen)
		notice.show(self, words("Starved"), words("The pearls that you found are still yours."))
		screens.after(2, "again")
	end,

	on_finish = function(self: PlayScreen, next_level: string?)
		local remark = campaign.time_taken(progress.record(next_level))
		notice.show(self, if next_level then words("Deeper") else words("Home"), remark)
		self.next_level = next_level or ""
		screens.after(2, "onward")
	end,

	on_timer = function(self: PlayScreen, name: string)
		if name == "again" then
			screens.replace("play", { level = self.level })
		elseif self.next_level ~= "" then
			screens.replace("play", { level = self.next_level })
		else
			screens.reset("ending", nil, "iris")
		end
	end,

	draw = function(self: PlayScreen)
		local now, fish = screens.age(), game.player()
		tinge("#ff2038", math.max(1 - (now - self.bitten_at) / 0.5, 0.4 - (now - self.hunted_at) / 2))
		if screens.on_top() then
			if fish and levels.outcome() == "running" then
				hud.shimmer(fish)
				hud.bearings(fish)
			end
			if self.tip.says then
				hud.tip(words(self.tip.says), self.tip.shows, (self.tip.passed_at + TIP_TIME - now) / FADE)
			end
			hud.banner(self.notice.heading, self.notice.remark, notice.opacity(self, BANNER_TIME, FADE))
		end
	end,

	view = function(): any
		local fish = game.player() :: Fish?
		return if fish then hud.view(fish.fullness, fish.energy, pause) else hud.view(0, 0, pause)
	end,
})
