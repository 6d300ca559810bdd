--!strict
-- A conversation, written as data. The screen is popped at its end, with the last `result` that was passed.
--   people  by id: { name, portrait, color }
--   scenes  by name, each a list of steps. It opens with the one in its `scene` field, by default "start"
-- A step, and each of its `choices`, may have:
--   who, say      a line
--   when, unless  a flag of `save.flags` that must be set, or must not be, for it to count
--   set, clear    a flag to change
--   go, result    the scene to go on with; a value for `on_return`
local prompts = require("@kit/prompts")
local sheet = require("@kit/screens/sheet")
local ui = require("@kit/ui")

type Step = { [string]: any }

local KEYS = { "who", "say", "choices", "when", "unless", "set", "clear", "go", "result" }
local LETTERS_A_SECOND = 45
local PORTRAIT = 132

local function check(steps: { Step }, scene: string, options: any)
	for _, step in steps do
		for key in step do
			assert(table.find(KEYS, key), `in the scene "{scene}", a step has "{key}"; it may have {table.concat(KEYS, ", ")}`)
		end
		assert(not step.go or options.scenes[step.go], `the scene "{scene}" goes to "{step.go}", which is not a scene`)
		assert(not step.who or (options.people or {})[step.who], `in the scene "{scene}", "{step.who}" is not one of the people`)
		assert(step.say or not step.choices, `in the scene "{scene}", a step with choices needs something to say`)
		for _, choice in step.choices or {} do
			assert(choice.say, `in the scene "{scene}", a choice needs something to say`)
		end
		check(step.choices or {}, scene, options)
	end
end

local function counts(step: Step): boolean
	return (not step.when or save.flags[step.when] == true) and not (step.unless and save.flags[step.unless])
end

local function carry_out(self: any, step: Step)
	local flags = table.clone(save.flags)
	if step.set then
		flags[step.set] = true
	end
	if step.clear then
		flags[step.clear] = nil
	end
	if step.set or step.clear then
		save.flags = flags
	end
	self.result = step.result or self.result
	if step.go then
		self.scene, self.step = step.go, 0
	end
end

return function(given: { [string]: any }): ScreenDeclaration
	local options = sheet.options(given, { "people", "scenes" })
	local look, scenes = options.look, assert(options.scenes, "a dialogue needs `scenes`")
	for name, steps in scenes do
		check(steps, name, options)
	end

	local function current(self: any): Step?
		return assert(scenes[self.scene], `the dialogue has no scene "{self.scene}"`)[self.step]
	end

	-- Goes on to the next line, through the steps that say nothing.
	local function advance(self: any)
		self.shown, self.ui = 0, {}
		while true do
			self.step += 1
			local step = current(self)
			if not step then
				screens.pop(if self.result == "" then nil else self.result)
				return
			elseif counts(step) and step.say then
				return
			elseif counts(step) then
				carry_out(self, step)
			end
		end
	end

	local function choices(self: any, step: Step): { any }
		local buttons = {}
		for position, choice in step.choices or {} do
			local function choose()
				carry_out(self, step)
				carry_out(self, choice)
				advance(self)
			end
			if counts(choice) then
				table.insert(buttons, ui.button(words(choice.say), choose, { id = tostring(position), align = "left", size = 22 }))
			end
		end
		return buttons
	end

	local function is_said(self: any, step: Step): boolean
		return self.shown >= (utf8.len(words(step.say)) or 0)
	end

	local function portrait(person: any): any
		local function frame(x: number, y: number, width: number, height: number)
			local color = person.color or look.accent
			local fill: DrawGradient = { from = draw.mix(look.button, color, 0.35), to = look.button }
			draw.rect(x, y, width, height, { fill = fill, radius = look.radius, stroke = color, width = 2 })
		end
		return ui.column({ ui.picture(person.portrait, PORTRAIT - 24), width = PORTRAIT, padding = 12, draw = frame })
	end

	return ui.screen({
		look = look,
		shows_beneath = true,
		fields = {
			scene = { default = "start" },
			step = { default = 0 },
			shown = { default = 0, unit = "letters" },
			result = { default = "" },
		},
		on_start = advance,

		on_tick = function(self: any): boolean
			local step, pressed = current(self), menu.pressed("accept") or menu.pressed("click")
			if step and not is_said(self, step) then
				self.shown = if pressed or menu.chosen() then 1e6 else self.shown + LETTERS_A_SECOND / 60
				return not menu.chosen()
			elseif step and pressed and #choices(self, step) == 0 then
				carry_out(self, step)
				advance(self)
				return true
			end
			return false
		end,

		view = function(self: any): any
			local step = current(self)
			if not step then
				return nil
			end
			local person, said = step.who and options.people[step.who] or {}, is_said(self, step)
			local buttons = if said then choices(self, step) else {}
			local function go_on(x: number, y: number, width: number)
				local key = prompts.keys("menu:accept")[1]
				if key and said and #buttons == 0 then
					prompts.draw_key(key, x + width - prompts.key_width(key, 26), y - 4 + math.sin(draw.time() * 5) * 2, 26)
				end
			end
			local lines = ui.column({
				person.name and ui.text(words(person.name), { align = "left", bold = true, color = person.color or look.accent }) or false,
				ui.text(words(step.say), { align = "left", reveal = math.floor(self.shown) }),
				ui.canvas(8, go_on),
				gap = 6,
			})
			return ui.column({
				#buttons > 0 and ui.list({ ui.column(buttons), width = 520 }),
				ui.row({ person.portrait and portrait(person) or false, lines, panel = true, padding = 20, gap = 24 }),
				width = 920,
				align = 1,
				anchor = { 0.5, 1 },
			})
		end,
	})
end
