--!strict
-- The end of a meal, with three initials for a good score. The jaw alone can enter them.
local by_jaw = require("../lib/by_jaw")
local look = require("../lib/look")
local sheet = require("@kit/screens/sheet")
local ui = require("@kit/ui")

local LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
-- In seconds. A player who has walked away keeps the letters as they stand.
local PATIENCE = 40

local function initials(self: EndingScreen): string
	local name = ""
	for _, letter in self.letters do
		name ..= string.sub(LETTERS, letter, letter)
	end
	return name
end

local function keep(self: EndingScreen)
	if self.entering > 0 then
		self.entering = 0
		scores.add("best", self.score, initials(self))
	end
end

local function leave()
	screens.reset("title", nil, "fade")
end

local function spell(self: EndingScreen)
	local turn = if menu.repeated("down") then 1 elseif menu.repeated("up") then -1 else 0
	local typed = string.find(LETTERS, string.upper(menu.typed()), 1, true)
	if not settings.cabinet and #menu.typed() == 1 and typed then
		self.letters[self.entering] = typed
	elseif turn ~= 0 then
		self.letters[self.entering] = (self.letters[self.entering] + turn - 1) % #LETTERS + 1
		sound.play("menu_move")
		return
	elseif not menu.pressed("accept") then
		return
	end
	sound.play("menu_accept")
	if self.entering == #self.letters then
		keep(self)
	else
		self.entering += 1
	end
end

local function letter_buttons(self: EndingScreen): any
	local row: { [any]: any } = { width = 330 }
	for position = 1, #self.letters do
		local function turn()
			self.entering, self.letters[position] = position, self.letters[position] % #LETTERS + 1
		end
		local label = string.sub(initials(self), position, position)
		table.insert(row, ui.button("", turn, { id = `letter {position}`, height = 90, draw = function(x: number, y: number, width: number, height: number)
			local is_next = position == self.entering
			draw.rect(x, y, width, height, { fill = if is_next then look.accent else look.button, radius = look.radius })
			local style: DrawText = { size = 56, bold = true, color = if is_next then look.on_accent else look.text, align = "centre", valign = "middle" }
			draw.text(label, x + width / 2, y + height / 2, style)
		end }))
	end
	return ui.row(row)
end

return by_jaw(ui.screen({
	look = look,
	shows_beneath = true,
	fields = {
		score = { default = 0 },
		is_full = { default = false },
		letters = { type = "list", default = { 1, 1, 1 } },
		entering = { default = 0, help = "The letter that is being chosen, or 0." },
	},

	on_start = function(self: EndingScreen)
		self.entering = if self.score > 0 and scores.rank("best", self.score) then 1 else 0
		screens.finish()
		screens.after(PATIENCE, "leave")
	end,

	-- While spelling, only the pointer reaches the widgets.
	on_tick = function(self: EndingScreen): boolean
		local is_spelling = self.entering > 0 and not (menu.held("click") or menu.released("click") or menu.chosen())
		if is_spelling then
			spell(self)
		end
		return is_spelling
	end,

	on_timer = function(self: EndingScreen)
		keep(self)
		leave()
	end,

	draw = function()
		sheet.fill(look.shade)
	end,

	view = function(self: EndingScreen): any
		local function again()
			screens.pop("again", "fade")
		end
		local function done()
			keep(self)
		end
		local how = if settings.cabinet then words("A short bite turns the letter. Bite until the bell to keep it.") else words("Type your initials, or turn them with up and down.")
		local is_entering = self.entering > 0
		return ui.column({
			ui.heading(if self.is_full then words("Full at last!") else words("Off to the dentist")),
			ui.text(tostring(self.score), { size = 84, bold = true, color = look.accent }),
			is_entering and letter_buttons(self),
			is_entering and ui.text(how, { muted = true }),
			is_entering and ui.button(words("Done"), done, { id = "done" }),
			not is_entering and ui.button(words("Play again"), again, { id = "again" }),
			not is_entering and ui.button(words("Title screen"), leave, { id = "title" }),
			panel = true,
			width = 540,
		})
	end,
}))
