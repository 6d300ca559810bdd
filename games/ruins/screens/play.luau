--!strict
local campaign = require("@kit/campaign")
local look = require("../lib/look")
local notice = require("@kit/notice")
local progress = require("@kit/progress")
local prompts = require("@kit/prompts")
local ui = require("@kit/ui")

local NEWS_TIME, FADE = 3, 0.35
local NEWS: { [string]: string } = {
	locked = words("Locked. Its key is in a chest."),
	unlocked = words("The key turns."),
	barred = words("Barred. There must be a lever."),
	raised = words("Somewhere, bars are rising."),
}
local FINDS: { [string]: string } = {
	key = words("You found a key"),
	coins = words("Coins found: {count}"),
	gems = words("Gems found: {count}"),
}

-- Starting from the save keeps chests and doors open after a death, a restart or a quit.
local function begin(self: PlayScreen)
	levels.play(self.level, { carry = campaign.carry(self.level) })
end

local function pause()
	screens.push("pause")
end

local function nearest(kind_name: string, to: vector): (Entity?, number)
	local found: Entity?, least = nil, math.huge
	for _, thing in game.find(kind_name) do
		local apart = vector.magnitude(thing.position - to)
		if apart < least then
			found, least = thing, apart
		end
	end
	return found, least
end

local function chests_opened(): number
	local count = 0
	for name in carry.opened do
		count += if string.find(name, " chest$") then 1 else 0
	end
	return count
end

local function draw_carried()
	local x = 20
	for _, icon in levels.icons() do
		local count: number = (carry :: any)[icon.name]
		if count > 0 then
			local style: DrawText = { size = 22, bold = true, color = look.text, valign = "middle" }
			local width = 62 + draw.measure(count, style)
			draw.rect(x, 20, width, 44, { fill = draw.fade(look.panel, 0.75), radius = 22 })
			draw.sprite(icon.sprite, x + 24, 42, { height = 30 })
			draw.text(count, x + 46, 42, style)
			x += width + 8
		end
	end
end

local function draw_news(news: string, shown: number)
	local style: DrawText = { size = 32, bold = true, color = look.text, align = "centre", valign = "middle" }
	local half = draw.measure(news, style) / 2 + 24
	draw.push({ x = screens.size().x / 2, y = 110, opacity = shown })
	draw.rect(-half - 16, -34, half * 2 + 32, 68, { fill = draw.fade(look.panel, 0.7), radius = 30, blur = 14 })
	draw.text(news, 0, -3, style)
	draw.line(-half, 24, half, 24, look.accent, 2)
	draw.pop()
end

local function draw_tip(stone: Waystone, shown: number)
	local says, size = words(stone.says), screens.size()
	local on_pad = controls.device() == "pad"
	local hints: { { string } } = { { says } }
	if stone.shows == "jump" then
		hints = { { "jump", says } }
	elseif stone.shows == "walk" then
		hints = { { "menu:up", "menu:left", "menu:down", "menu:right", says }, { "jump", words("Jump") } }
	elseif stone.shows == "look" then
		hints = { { if on_pad then words("Look around with the right stick") else words("Drag the mouse to look around, or hold Q or E") } }
	end
	draw.push({ opacity = math.clamp(shown, 0, 1) })
	prompts.draw_line(hints, size.x / 2, size.y - 48, 34, look.text, draw.fade(look.panel, 0.85))
	draw.pop()
end

return ui.screen({
	look = look,
	transition = "iris",
	fields = {
		level = { type = "level", help = "By default the one that was reached, or else the first." },
		next_level = { type = "level" },
		notice = notice.FIELD,
	},

	on_start = function(self: PlayScreen)
		self.level = campaign.level(self.level)
		begin(self)
		notice.show(self, words(levels.title(self.level)))
	end,

	on_tick = function()
		if menu.pressed("pause") then
			pause()
		end
	end,

	on_return = function(self: PlayScreen, choice: string?)
		if choice == "restarted" then
			begin(self)
		end
	end,

	on_event = function(self: PlayScreen, name: string, at: vector?)
		if name == "found" and at then
			local chest: any = nearest("chest", at)
			notice.show(self, words(FINDS[chest.item], { count = chest.count }))
		elseif NEWS[name] then
			notice.show(self, words(NEWS[name]))
		end
		if name == "locked" or name == "barred" then
			sound.play("locked")
		else
			save.level, save.carry = self.level, levels.carried()
		end
	end,

	on_death = function(self: PlayScreen)
		notice.show(self, words("What you opened stays open."))
		screens.after(1.4, "again")
	end,

	on_finish = function(self: PlayScreen, next_level: string?)
		progress.record(next_level)
		self.next_level = next_level or ""
		screens.after(if next_level then 0.7 else 4, "onward")
	end,

	on_timer = function(self: PlayScreen, name: string)
		if name == "again" then
			screens.replace("play", { level = self.level })
		elseif self.next_level ~= "" then
			screens.replace("play", { level = self.next_level })
		else
			screens.reset("ending", { coins = carry.coins, gems = carry.gems, chests = chests_opened() }, "fade")
		end
	end,

	draw = function(self: PlayScreen)
		draw_carried()
		if not screens.on_top() then
			return
		end
		local hero = game.player()
		draw_news(self.notice.heading, notice.opacity(self, NEWS_TIME, FADE))
		if hero and levels.outcome() == "running" then
			local stone: any, apart = nearest("waystone", hero.position)
			if stone and apart < stone.reach + 1 then
				draw_tip(stone, stone.reach + 1 - apart)
			end
		end
	end,

	-- A finger has no key to pause with.
	view = function(): any
		return controls.device() == "touch" and ui.button("II", pause, { id = "pause", round = true, width = 64, anchor = { 1, 0 } })
	end,
})
