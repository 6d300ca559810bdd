--!strict
-- Plays the levels in order and saves after each. It pauses with `pause`, and leads to `ending` after the last.
--   hints     by level, the controls to show as it starts: { meadow = { { "jump", words("Jump") } } }
--   hud       a function that draws over the level, in place of the icons under [carry]
--   on_event  for `game.emit`. By default, a name that is a screen's opens that screen
--   on_tick   a function of the screen for each tick, with `fields` for what it keeps
--   widgets   a function that gives a widget to lay over the level
--   under     a function of the screen that draws first, and may place the level with `draw.level`
local progress = require("@kit/progress")
local prompts = require("@kit/prompts")
local sheet = require("@kit/screens/sheet")
local ui = require("@kit/ui")

-- In seconds.
local DEATH_PAUSE, FINISH_PAUSE, TITLE_TIME, HINT_TIME, FADE = 0.8, 1.7, 2.6, 9, 0.25

-- A chip for each carried value that has an icon. A flag shows as its icon alone, while it is set.
local function carried(look: any)
	local x = 20
	for _, icon in levels.icons() do
		local value = (carry :: any)[icon.name]
		if value ~= false then
			local text = if type(value) == "number"
				then tostring(math.round(value * 10) / 10)
				elseif type(value) == "table" then tostring(#value)
				elseif value == true then ""
				else value
			local style: DrawText = { size = 22, bold = true, font = look.font, color = look.text, valign = "middle" }
			-- Whole steps of width, so that a counter does not make its neighbours shiver.
			local width = 44 + if text == "" then 0 else math.ceil(draw.measure(text, style) / 15) * 15 + 16
			draw.rect(x, 20, width, 44, { fill = draw.fade(look.panel, 0.66), radius = 22 })
			draw.sprite(icon.sprite, x + 23, 42, { height = 30, time = 0 })
			draw.text(text, x + 44, 42, style)
			x += width + 9
		end
	end
end

local function banner(look: any, heading: string, remark: string?, color: string, shown: number)
	if shown <= 0 then
		return
	end
	local size, style: DrawText = screens.size(), { size = 38, bold = true, font = look.font, color = color }
	local width, height = math.min(math.max(draw.measure(heading, style), 240) + 76, size.x - 40), if remark then 116 else 80
	draw.push({ x = (size.x - width) / 2, y = 90 + (1 - math.min(shown, 1)) ^ 2 * 14, opacity = math.min(shown, 1) })
	draw.rect(0, 0, width, height, { fill = draw.fade(look.panel, 0.85), radius = look.radius })
	ui.fit(heading, 20, 12, width - 40, 56, style)
	ui.fit(remark or "", 20, 68, width - 40, 30, { size = 21, font = look.font, color = look.text })
	draw.pop()
end

local function teach(look: any, hints: { { string } }, shown: number)
	local said, size = {}, screens.size()
	for position, hint in hints do
		said[position] = table.clone(hint)
		said[position][#hint] = words(hint[#hint])
	end
	if shown > 0 and controls.device() ~= "touch" then
		draw.push({ opacity = math.min(shown, 1) })
		prompts.draw_line(said, size.x / 2, size.y - 44, 32, look.text, draw.fade(look.panel, 0.8))
		draw.pop()
	end
end

local function pause()
	if screens.exists("pause") then
		screens.push("pause")
	else
		screens.reset(screens.first())
	end
end

local function open_named(_: any, name: string)
	if screens.exists(name) then
		screens.push(name)
	end
end

return function(given: { [string]: any }?): ScreenDeclaration
	local options = sheet.options(given, { "hints", "hud", "on_event", "on_tick", "fields", "widgets", "under" })
	local look = options.look
	local fields: { [string]: FieldDeclaration } = table.clone(options.fields or {})
	fields.level = { type = "level", help = "By default the one that was reached, or else the first." }
	fields.next_level = { type = "level" }
	fields.retried = { default = false }
	fields.record = { default = false }
	fields.ended_at = { default = 0, unit = "s" }
	return ui.screen({
		look = look,
		transition = "iris",
		fields = fields,
		on_event = options.on_event or open_named,

		on_start = function(self: any)
			self.level = if self.level ~= "" then self.level else progress.reached() or levels.list()[1] or ""
			levels.play(self.level, { carry = if self.level == save.level then save.carry else nil })
		end,

		on_tick = function(self: any)
			if menu.pressed("pause") then
				pause()
			elseif options.on_tick then
				(options.on_tick :: any)(self)
			end
		end,

		on_death = function(self: any)
			self.ended_at = screens.age()
			screens.after(DEATH_PAUSE, "again")
		end,

		on_finish = function(self: any, next_level: string?)
			self.next_level, self.record, self.ended_at = next_level or "", progress.record(next_level), screens.age()
			screens.after(FINISH_PAUSE, "onward")
		end,

		on_timer = function(self: any, name: string)
			if name == "again" then
				self.retried = true
				levels.restart()
			elseif name == "onward" and self.next_level ~= "" then
				screens.replace("play", { level = self.next_level })
			elseif name == "onward" then
				screens.finish()
				screens.reset(if screens.exists("ending") then "ending" else screens.first(), nil, "iris")
			end
		end,

		draw = function(self: any)
			if options.under then
				(options.under :: any)(self)
			end
			local played, ended, outcome = game.time(), screens.age() - self.ended_at, levels.outcome()
			local dim = if outcome == "died" then 1 - (DEATH_PAUSE - ended) / FADE elseif self.retried then 1 - played / FADE else 0
			if dim > 0 then
				sheet.fill(draw.fade(look.panel, 0.75 * math.min(dim, 1)))
			end
			((options.hud or carried) :: any)(look)
			if outcome == "finished" then
				local time = { time = progress.clock(played) }
				local remark = if self.record then words("New best time: {time}", time) else words("Time: {time}", time)
				banner(look, words("Level complete"), remark, look.accent, ended / FADE)
			elseif not self.retried and screens.on_top() then
				banner(look, words(levels.title(self.level)), nil, look.text, math.min(played, TITLE_TIME - played) / FADE)
			end
			if options.hints and options.hints[self.level] and screens.on_top() then
				teach(look, (options.hints :: any)[self.level], (HINT_TIME - played) / 0.6)
			end
		end,

		-- A finger has no key to pause with.
		view = function(): any
			local button = ui.button("II", pause, { id = "pause", round = true, width = 64, anchor = { 1, 0 } })
			local pausing: any = controls.device() == "touch" and button
			return if options.widgets then ui.layers({ (options.widgets :: any)(), pausing }) else pausing
		end,
	})
end
