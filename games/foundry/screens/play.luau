--!strict
-- Plays one level, with the cutscenes that belong to it, and saves at its doors.
local campaign = require("@kit/campaign")
local hud = require("../lib/hud")
local notice = require("@kit/notice")
local progress = require("@kit/progress")

-- One for each return to the hub with two more keys.
local BACKSTORY = { "countdown_3", "countdown_2", "countdown_1", "automation", "raid", "raid_end" }
local ON_ENTERING: { [string]: { string } } = {
	gatehouse = { "opening", "way_in" },
	assembly = { "anger" },
	furnace = { "before_boss" },
}
local CAVE_KEYS = 4
-- In seconds.
local DEATH_PAUSE, NOTICE_TIME, FADE = 2, 2.6, 0.3

-- Gives whether it is shown: each is, once in a game.
local function tell(name: string): boolean
	if table.find(save.seen, name) then
		return false
	end
	local seen = table.clone(save.seen)
	table.insert(seen, name)
	save.seen = seen
	screens.push("cutscene", { name = name }, "cut")
	return true
end

local function begin(self: PlayScreen)
	local carried = campaign.carry(self.level)
	local keys = if carried then carried.keys or 0 else 0
	for _, name in if self.level == "hub" then { BACKSTORY[keys // 2] } else ON_ENTERING[self.level] or {} do
		if tell(name) then
			return
		end
	end
	self.begun = true
	levels.play(self.level, { carry = carried, seed = 0 })
	local needs_map = self.level == "hub" and keys == CAVE_KEYS and (carried.map or 0) == 0
	local title = words(levels.title(self.level))
	notice.show(self, if needs_map then words("A map of the cave is hidden in this hall") else title)
end

local function leave(self: PlayScreen)
	if self.next_level ~= "" then
		screens.replace("play", { level = self.next_level })
	elseif not tell("rescue") then
		screens.reset("ending")
	end
end

return screen({
	transition = "iris",
	fields = {
		level = { type = "level" },
		next_level = { type = "level" },
		begun = { default = false },
		notice = notice.FIELD,
	},

	on_start = function(self: PlayScreen)
		self.level = campaign.level(self.level)
		if self.level == levels.list()[1] and not progress.reached() then
			save.seen = {}
		end
		begin(self)
	end,

	on_return = function(self: PlayScreen, from: any)
		if not self.begun then
			begin(self)
		elseif levels.outcome() == "finished" then
			leave(self)
		elseif from == "fallen_worker" then
			sound.music("works")
		end
	end,

	on_tick = function()
		if menu.pressed("pause") then
			screens.push("pause")
		end
	end,

	on_event = function(self: PlayScreen, name: string)
		if name == "map" then
			notice.show(self, words("A map of the cave!"))
		elseif name == "fallen_worker" then
			tell(name)
		end
	end,

	on_death = function(self: PlayScreen)
		notice.show(self, words("Not cranked in time. Back to the start!"))
		screens.after(DEATH_PAUSE, "again")
	end,

	on_timer = function()
		levels.restart()
	end,

	on_finish = function(self: PlayScreen, next_level: string?)
		self.next_level = next_level or ""
		progress.record(next_level)
		leave(self)
	end,

	draw = function(self: PlayScreen)
		if self.begun then
			hud.draw(self.notice.heading, notice.opacity(self, NOTICE_TIME, FADE))
		end
	end,
})
