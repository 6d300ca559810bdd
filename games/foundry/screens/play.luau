--!strict
-- Plays one level, with the cutscenes that belong to it, and saves at its doors.
local hud = require("../lib/hud")
local progress = require("@kit/progress")

-- One for each return to the hub with two more keys.
local BACKSTORY = { "countdown_3", "countdown_2", "countdown_1", "automation", "raid", "raid_end" }
local ON_ENTERING: { [string]: { string } } = {
	gatehouse = { "opening", "way_in" },
	assembly = { "anger" },
	furnace = { "before_boss" },
}
local CAVE_KEYS = 4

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

local function announce(self: PlayScreen, text: string)
	self.notice, self.notice_at = text, screens.age()
end

local function begin(self: PlayScreen)
	local carried: any = if self.level == save.level then save.carry else nil
	local keys = if carried then carried.keys or 0 else 0
	for _, name in if self.level == "hub" then { BACKSTORY[keys // 2] } else ON_ENTERING[self.level] or {} do
		if tell(name) then
			return
		end
	end
	self.begun = true
	levels.play(self.level, { carry = carried, seed = 0 })
	local needs_map = self.level == "hub" and keys == CAVE_KEYS and (carried.map or 0) == 0
	announce(self, if needs_map then words("A map of the cave is hidden in this hall") else words(levels.title(self.level)))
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
		notice = { default = "" },
		notice_at = { default = 0, unit = "s" },
	},

	on_start = function(self: PlayScreen)
		self.level = if self.level ~= "" then self.level else progress.reached() or levels.list()[1]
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
			announce(self, words("A map of the cave!"))
		elseif name == "fallen_worker" then
			tell(name)
		end
	end,

	on_death = function()
		screens.after(1.2, "again")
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
			local age = screens.age() - self.notice_at
			hud.draw()
			hud.banner(self.notice, math.min(age, 2.6 - age) / 0.3)
		end
	end,
})
