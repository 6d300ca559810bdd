--!strict
-- Rebinding. A control gets the next key or pad button that is pressed, in place of its others on that device.
--   labels  what to call each button: { jump = words("Leap") }, and each axis's ends: { aim = { "Up", "Down" } }
--   hidden  the names of controls to leave out
local prompts = require("@kit/prompts")
local sheet = require("@kit/screens/sheet")
local ui = require("@kit/ui")

local PATIENCE = 5
local USUAL: { [string]: any } = {
	left = words("Left"),
	right = words("Right"),
	up = words("Up"),
	down = words("Down"),
	jump = words("Jump"),
	move_x = { words("Left"), words("Right") },
	move_y = { words("Up"), words("Down") },
}

-- `side` is 0 for a button, and 1 or 2 for an axis's end. Gives those keys that are on a pad, or that are not.
local function keys_of(name: string, side: number, pad: boolean): { string }
	local keys = {}
	for position, key in controls.keys(name) do
		if prompts.is_pad(key) == pad and (side == 0 or position % 2 == side % 2) then
			table.insert(keys, key)
		end
	end
	return keys
end

-- Whatever had the key loses it, and gets `spare` where it would be left with none.
local function take_away(key: string, spare: string?)
	for _, name in controls.buttons() do
		local keys = controls.keys(name)
		local position = table.find(keys, key)
		if position and spare and #keys_of(name, 0, prompts.is_pad(key)) == 1 then
			keys[position] = spare
		elseif position then
			table.remove(keys, position)
		end
		controls.bind(name, keys)
	end
	for _, name in controls.axes() do
		local keys = controls.keys(name)
		local position = table.find(keys, key)
		if position and spare then
			keys[position] = spare
			controls.bind(name, keys)
		end
	end
end

local function rebind(name: string, side: number, key: string)
	local pad = prompts.is_pad(key)
	local old = keys_of(name, side, pad)
	if not table.find(old, key) then
		take_away(key, old[1])
	end
	local other, keys = keys_of(name, 3 - side, pad)[1] or key, {}
	if side == 0 then
		keys = { key }
	else
		keys = if side == 1 then { key, other } else { other, key }
	end
	for _, kept in keys_of(name, 0, not pad) do
		table.insert(keys, kept)
	end
	controls.bind(name, keys)
end

return function(given: { [string]: any }?): ScreenDeclaration
	local options = sheet.options(given, { "labels", "hidden" })

	local function label_of(name: string, side: number): string
		local known = (options.labels or {})[name] or USUAL[name]
		if known then
			return words(if side == 0 then known else known[side])
		end
		local plain = string.upper(string.sub(name, 1, 1)) .. string.gsub(string.sub(name, 2), "_", " ")
		return words(plain) .. if side == 0 then "" elseif side == 1 then " −" else " +"
	end

	local function row(self: any, name: string, side: number): any
		local id = if side == 0 then name else `{name} {side}`
		local function wait()
			self.waiting, self.side = name, side
			screens.after(PATIENCE, "give up")
		end
		if self.waiting == name and self.side == side then
			return ui.button(words("Press a key for {control}", { control = label_of(name, side) }), wait, { id = id })
		end
		local keys = table.move(keys_of(name, side, controls.device() == "pad"), 1, 4, 1, {})
		return not table.find(options.hidden or {}, name) and ui.button(label_of(name, side), wait, { id = id, keys = keys })
	end

	local function body(self: any): any
		local rows = {}
		for _, name in controls.axes() do
			table.insert(rows, row(self, name, 1))
			table.insert(rows, row(self, name, 2))
		end
		for _, name in controls.buttons() do
			table.insert(rows, row(self, name, 0))
		end
		if controls.device() == "pad" then
			table.insert(rows, ui.slider(words("Dead zone"), settings.dead_zone, function(value: number)
				settings.dead_zone = value
			end, { id = "dead_zone", max = 0.6 }))
			table.insert(rows, ui.toggle(words("Rumble"), settings.rumble, function(on: boolean)
				settings.rumble = on
			end, { id = "rumble" }))
		end
		local function reset()
			settings.keys = {}
		end
		table.insert(rows, ui.button(words("Reset to defaults"), reset, { id = "reset" }))
		return ui.list(rows)
	end

	return sheet.screen(options.look, words("Controls"), 660, body, {
		fields = { waiting = { default = "" }, side = { default = 0 } },

		on_tick = function(self: any): boolean
			local name, key = self.waiting, menu.keys_down()[1]
			if name ~= "" and (key or menu.pressed("pause") or menu.pressed("click")) then
				self.waiting = ""
				if key and not menu.pressed("pause") and controls.device() ~= "touch" then
					rebind(name, self.side, key)
				end
			end
			return name ~= ""
		end,

		on_timer = function(self: any)
			self.waiting = ""
		end,
	})
end
