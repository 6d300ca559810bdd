--!strict
-- One meal. Every outcome has a sound of its own, since a shut jaw hides the screen.
local foods = require("../lib/foods")
local hands = require("../lib/hands")
local look = require("../lib/look")
local scene = require("../lib/scene")
local ui = require("@kit/ui")

local MOST_ACHES, DEMONSTRATED = 3, 4
-- In seconds, for the first food and for the last. Real teeth take longer to change.
local FIRST_PATIENCE, LAST_PATIENCE, CABINET_FACTOR = 24, 11, 2
local POINTS_A_CHEW, POINTS_A_SECOND = 100, 10

local function serve(self: PlayScreen)
	self.course += 1
	self.chews = 0
	self.patience = math.lerp(FIRST_PATIENCE, LAST_PATIENCE, (self.course - 1) / (#foods - 1)) * if settings.cabinet then CABINET_FACTOR else 1
	self.ticks_left, self.served_at = math.round(self.patience * 60), screens.age()
end

local function ache(self: PlayScreen, sound_name: string)
	self.aches += 1
	self.hurt_at = screens.age()
	sound.play(sound_name)
	effects.rumble(1, 0.35)
end

local function bite(self: PlayScreen)
	local food = foods[self.course]
	for slot, tooth in food.pattern do
		if self.teeth[slot] ~= tooth then
			return ache(self, "clang")
		end
	end
	self.chews += 1
	self.score += POINTS_A_CHEW
	self.chewed_at = screens.age()
	effects.rumble(0.4, 0.12)
	sound.play("crunch", { pitch = 0.8 + 0.5 * self.chews / food.chews })
	if self.chews == food.chews then
		self.score += self.ticks_left // 60 * POINTS_A_SECOND * if settings.cabinet then 1 / CABINET_FACTOR else 1
		sound.play("gulp")
	end
end

local function wait(self: PlayScreen)
	self.ticks_left -= 1
	if self.ticks_left <= 4 * 60 and self.ticks_left % 30 == 0 then
		sound.play("tick")
	end
	if self.ticks_left == 0 then
		ache(self, "groan")
		self.ticks_left = math.round(self.patience * 60)
	end
end

local function pause()
	screens.push("pause")
end

-- What follows a bite waits until the jaw is open and the screen can be seen.
local function go_on(self: PlayScreen)
	local is_eaten = self.chews == foods[self.course].chews
	if self.demonstration and is_eaten and self.course == DEMONSTRATED then
		screens.push("scores")
	elseif self.aches >= MOST_ACHES or is_eaten and self.course == #foods then
		sound.play(if is_eaten then "fanfare" else "groan")
		screens.push("ending", { score = self.score, is_full = is_eaten })
	elseif is_eaten then
		serve(self)
	elseif self.course > 1 or settings.cabinet then
		wait(self)
	end
end

return ui.screen({
	look = look,
	size = { 1280, 720 },
	fields = {
		demonstration = { default = false },
		teeth = { type = "list", default = { 0, 0, 0, 0, 0, 0 } },
		switches = { type = "list" },
		slot = { default = 3, help = "The one that the keys change." },
		is_shut = { default = true, help = "True at first, so that the bite that began the game is not a chew." },
		course = { default = 0 },
		chews = { default = 0 },
		aches = { default = 0 },
		score = { default = 0 },
		patience = { default = 0, unit = "s" },
		ticks_left = { default = 0 },
		served_at = { default = 0, unit = "s" },
		chewed_at = { default = -9, unit = "s" },
		hurt_at = { default = -9, unit = "s" },
	},
	on_start = serve,

	on_tick = function(self: PlayScreen)
		if self.demonstration and (#menu.keys_down() > 0 or menu.pressed("click")) then
			return screens.replace("title")
		elseif menu.pressed("pause") then
			return pause()
		end
		local food, was_shut = foods[self.course], self.is_shut
		self.is_shut = if self.demonstration
			then hands.demonstration(self, food.pattern)
			elseif settings.cabinet then hands.cabinet(self)
			else hands.player(self)
		if self.is_shut and not was_shut then
			bite(self)
		elseif not self.is_shut then
			go_on(self)
		end
	end,

	on_return = function(self: PlayScreen, choice: any)
		if choice or self.demonstration then
			screens.replace(if self.demonstration then "title" else "play", nil, "cut")
		end
	end,

	draw = scene,

	view = function(): any
		return controls.device() == "touch" and ui.button("II", pause, { id = "pause", round = true, width = 64, anchor = { 1, 1 } })
	end,
})
