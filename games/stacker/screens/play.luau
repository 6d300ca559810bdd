--!strict
-- One game, in either mode.
local hud = require("../lib/hud")
local look = require("../lib/look")
local scene = require("../lib/scene")
local tower = require("../lib/tower")
local ui = require("@kit/ui")

local SECONDS, LIVES = 60, 3
-- In seconds: from a miss to the next layer, and from the end to the result.
local RECOVERY, LAST_LOOK = 0.7, 1.3
-- A drop's note climbs the major scale with the streak.
local SCALE = { 1, 1.122, 1.26, 1.335, 1.498, 1.682, 1.888, 2 }

local function finish(self: PlayScreen, how: "missed" | "time")
	self.ended = how
	sound.play(if how == "time" then "bell" else "over")
	screens.after(LAST_LOOK, "result")
end

local function drop(self: PlayScreen)
	local top, now = self.layers[#self.layers], screens.age()
	local kept, lost = tower.drop(top, tower.slide(#self.layers, now - self.slid_from), self.streak)
	self.streak = if lost then 0 else self.streak + 1
	if lost then
		self.falling = { x = lost.x, width = lost.width, number = #self.layers + 1, side = math.sign(lost.x - top.x), at = now }
		sound.play(if kept then "slice" else "miss", { pan = math.clamp(lost.x / 400, -1, 1) })
	end
	if kept then
		table.insert(self.layers, kept)
		self.slid_from, self.landed_at = now, now
		sound.play(if lost then "plop" else "perfect", { pitch = SCALE[math.clamp(self.streak, 1, #SCALE)] })
		return
	end
	self.lives -= 1
	self.slid_from = now + RECOVERY
	effects.rumble(0.7, 0.3)
	if self.lives == 0 then
		finish(self, "missed")
	end
end

local function pause()
	screens.push("pause")
end

return ui.screen({
	look = look,
	size = { 720, 720 },
	transition = "iris",
	fields = {
		mode = { options = { "endless", "timed" } },
		layers = { type = "list", default = { { x = 0, width = tower.WIDTH } }, help = "From the plate up." },
		falling = { type = "map", help = "The last piece that was lost." },
		slid_from = { default = 0, unit = "s" },
		landed_at = { default = -9, unit = "s" },
		streak = { default = 0, help = "Perfect drops in a row." },
		lives = { default = 1 },
		ticks_left = { default = SECONDS * 60 },
		ended = { options = { "no", "missed", "time" } },
	},

	on_start = function(self: PlayScreen)
		self.lives = if self.mode == "timed" then LIVES else 1
		sound.music("waltz")
	end,

	on_tick = function(self: PlayScreen)
		if self.ended ~= "no" then
			return
		end
		local cursor = menu.cursor()
		local is_on_pause = menu.held("click") and cursor and cursor.y < screens.corner().y + 100
		if menu.pressed("pause") then
			pause()
		elseif input.pressed("drop") and not is_on_pause and screens.age() >= self.slid_from then
			drop(self)
		end
		-- The clock starts with the first drop.
		if self.mode == "timed" and self.ended == "no" and (#self.layers > 1 or self.lives < LIVES) then
			self.ticks_left -= 1
			if self.ticks_left == 0 then
				finish(self, "time")
			elseif self.ticks_left <= 5 * 60 and self.ticks_left % 60 == 0 then
				sound.play("tick")
			end
		end
	end,

	on_timer = function(self: PlayScreen)
		local is_void = self.mode == "timed" and self.ended == "missed"
		screens.push("result", {
			board = self.mode,
			score = if is_void then 0 else #self.layers - 1,
			heading = if is_void then words("Game over") elseif self.ended == "time" then words("Time's up!") else words("What a cake!"),
			remark = if is_void then words("No lives left, so no score.") else words("Layers stacked"),
		})
	end,

	on_return = function(self: PlayScreen, choice: any)
		if choice then
			screens.replace("play", { mode = self.mode }, "cut")
		end
	end,

	draw = function(self: PlayScreen)
		scene(self)
		hud(self, SECONDS, LIVES)
	end,

	view = function(self: PlayScreen): any
		local button = ui.button("II", pause, { id = "pause", round = true, width = 64, anchor = { 1, 0 } })
		return controls.device() == "touch" and self.ended == "no" and button
	end,
})
