--!strict
-- Maps and tests each switch. Choosing one waits for the next key that the encoder sends.
local croc = require("../lib/croc")
local look = require("../lib/look")
local sheet = require("@kit/screens/sheet")
local switches = require("../lib/switches")
local ui = require("@kit/ui")

local SIDE, LABEL, HEIGHT, APART = 94, 70, 46, 10
local SIGNS: { [string]: string } = {
	Comma = ",", Period = ".", Slash = "/", Backslash = "\\", Semicolon = ";", Quote = "'",
	Minus = "-", Equals = "=", Backtick = "`", OpenBracket = "[", CloseBracket = "]",
}

-- Two switches on one key could not be told apart, so the one that had the key takes the other's.
local function map(number: number, key: string)
	for other = 1, switches.COUNT do
		if controls.keys(`switch_{other}`)[1] == key then
			controls.bind(`switch_{other}`, controls.keys(`switch_{number}`))
		end
	end
	controls.bind(`switch_{number}`, { key })
end

local function switch_button(self: WiringScreen, number: number): any
	local function wait()
		self.waiting = number
	end
	local function paint(x: number, y: number, width: number, height: number, state: any)
		local is_closed = switches.is_closed(self.switches, number)
		local fill = if self.waiting == number then "#c9773b" elseif is_closed then look.accent else look.button
		draw.rect(x, y, width, height, { fill = fill, radius = 10, stroke = draw.fade(look.text, state.glow), width = 3 })
		local key = if self.waiting == number then "…" else controls.keys(`switch_{number}`)[1] or "–"
		ui.fit(SIGNS[key] or key, x + 4, y, width - 8, height, { size = 19, bold = true, color = if is_closed then look.on_accent else look.text })
	end
	return ui.button("", wait, { id = `switch {number}`, width = SIDE, height = HEIGHT, draw = paint })
end

local function slot_row(self: WiringScreen, slot: number): any
	local row: { [any]: any } = { ui.text(tostring(slot), { width = LABEL, bold = true }), gap = 6 }
	for offset = 1, switches.PER_SLOT do
		table.insert(row, switch_button(self, (slot - 1) * switches.PER_SLOT + offset))
		table.insert(row, offset % switches.PER_TYPE == 0 and ui.text("", { width = APART }))
	end
	table.insert(row, ui.canvas(HEIGHT, function(x: number, y: number, width: number, height: number)
		local tooth, is_unclear = switches.tooth(self.switches, slot)
		if is_unclear then
			ui.fit("?", x, y, width, height, { size = 34, bold = true, color = "#ff8a80" })
		elseif tooth == 0 then
			ui.fit("–", x, y, width, height, { size = 28, color = look.muted })
		else
			croc.tooth(tooth, x + width / 2, y + height / 2, height)
		end
	end, { width = LABEL }))
	return ui.row(row)
end

local function headings(): any
	local row: { [any]: any } = { ui.text(words("Slot"), { width = LABEL, muted = true }), gap = 6 }
	for _, name in { words("Fang"), words("Molar"), words("Blade") } do
		table.insert(row, ui.text(name, { width = (SIDE + 6) * switches.PER_TYPE - 6, muted = true }))
		table.insert(row, ui.text("", { width = APART }))
	end
	table.insert(row, ui.text("", { width = LABEL }))
	return ui.row(row)
end

return ui.screen({
	look = look,
	on_back = sheet.close,
	draw = look.backdrop,
	fields = { switches = { type = "list" }, waiting = { default = 0, help = "The switch that takes the next key." } },

	on_tick = function(self: WiringScreen): boolean
		switches.read(self.switches)
		local number, key = self.waiting, menu.keys_down()[1]
		if number > 0 and key then
			self.waiting = 0
			if not (menu.pressed("back") or menu.pressed("click") or menu.pressed("accept")) then
				map(number, key)
			end
		end
		return number > 0
	end,

	view = function(self: WiringScreen): any
		local function set_cabinet(on: boolean)
			settings.cabinet = on
		end
		local function set_debounce(time: number)
			settings.debounce = time
		end
		local function reset()
			settings.keys = {}
		end
		local how = if self.waiting > 0 then words("Close that switch now. Escape leaves it as it is.") else words("A closed switch lights. Choose one to give it another key.")
		local page: { [any]: any } = { ui.heading(words("Wiring")), ui.text(how), headings(), panel = true, width = 1160, gap = 6 }
		for slot = 1, croc.SLOTS do
			table.insert(page, slot_row(self, slot))
		end
		table.insert(page, ui.space(4))
		table.insert(page, ui.row({
			ui.text(words("Jaw"), { width = LABEL }),
			switch_button(self, switches.JAW),
			ui.text(words("Service"), { width = SIDE }),
			switch_button(self, switches.SERVICE),
			ui.slider(words("Debounce: {time} ms", { time = math.round(settings.debounce) }), settings.debounce, set_debounce, { id = "debounce", max = 150, step = 10 }),
			gap = 6,
		}))
		table.insert(page, ui.row({
			ui.toggle(words("Cabinet"), settings.cabinet, set_cabinet, { id = "cabinet", focus = true }),
			ui.button(words("Reset the keys"), reset, { id = "reset" }),
			sheet.opener(words("Options"), "options"),
			sheet.back_button(),
			gap = 6,
		}))
		return ui.column(page)
	end,
})
