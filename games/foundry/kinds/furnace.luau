--!strict
local grace = require("../lib/grace")
local gunner = require("@kit/gunner")
local guns = require("../lib/guns")
local health = require("@kit/health")
local join = require("@kit/join")

local MODEL, SCALE, PER_PHASE = "models/story/furnace.model", 1.6, 30

-- Each arm is where it rests, from the furnace's face, and whether it grabs.
local PHASES: { { arms: { { any } }, drones: number } } = {
	{ arms = { { -9, 0, false }, { 9, 0, false } }, drones = 0 },
	{ arms = { { -10, 2, true }, { 10, 2, true } }, drones = 2 },
	{ arms = { { -10, 3, true }, { 10, 3, true }, { -8, -5, false }, { 8, -5, false } }, drones = 2 },
}

local function is_shielded(): boolean
	return #game.find("arm") > 0
end

local function begin_phase(self: Furnace)
	self.phase += 1
	for index, arm in PHASES[self.phase].arms do
		local shoulder = self.position + vector.create(math.sign(arm[1]) * 3.8, if arm[2] < 0 then -1 else 1.5)
		local home = self.position + vector.create(arm[1], arm[2])
		game.spawn("arm", shoulder, { shoulder = shoulder, home = home, grabs = arm[3], beat = index * 22 })
	end
	for index = 1, PHASES[self.phase].drones - #game.find("drone") do
		local side = index * 2 - 3
		game.spawn("drone", self.position + vector.create(side * 3, -8), { path = { vector.create(side * 10, 0) }, beat = index * 31 })
	end
	sound.play("grind")
	effects.shake(0.3, 1)
end

local function fall(self: any)
	for _, drone in game.find("drone") do
		health.harm(drone, 99)
	end
	-- What it has yet to fire can no longer hurt.
	self.side = "inventor"
	self:after(0.01, "burst")
	self:after(3, "finish")
	sound.music(nil, 2)
end

local own: Kind = {
	help = "The boss. Its face can be hurt only while it has no arms, and it brings out more in each of three phases.",
	model = MODEL,
	size = { 5, 5 },
	goal = true,
	fields = { phase = { type = "integer", min = 0, max = #PHASES } },

	on_start = begin_phase,

	on_signal = function(self: Furnace)
		if self.health > 0 and self.health <= (#PHASES - self.phase) * PER_PHASE then
			begin_phase(self)
		end
	end,

	on_timer = function(self: Furnace, name: string)
		if name == "burst" then
			effects.burst("blast", self.position + vector.create(math.random() - 0.5, math.random() - 0.5) * 8)
			effects.shake(0.3)
			sound.play("blast")
			self:after(0.22, "burst")
		elseif name == "finish" then
			game.finish()
		end
	end,

	draw = function(self: Furnace)
		local shielded = is_shielded()
		local animation = if self.health == 0 then "dead" elseif shielded and self.phase == 1 then "idle" else "angry"
		local time = if self.health == 0 then draw.time() - self.hit_at else draw.time()
		-- It fills the screen and is hit several times a second, so its flash is faint.
		draw.model(MODEL, { at = vector.create(0, 4.6, -3.4), scale = SCALE, animation = animation, time = time, flash = health.flash(self) / 25 })
		local shown = draw.tween("shield", if shielded then 1 else 0, 0.4)
		draw.circle(0, 0, 104, { fill = draw.fade("#ffb060", 0.07 * shown), stroke = draw.fade("#ffd090", 0.5 * shown), width = 2 })
		for part = 0, 5 do
			local from = part * 60 + draw.time() * 30
			draw.arc(0, 0, 110, from, from + 36, { stroke = draw.fade("#ffd090", 0.7 * shown), width = 3 })
		end
	end,
}

return kind(join({
	health.part({ most = #PHASES * PER_PHASE, side = "factory", sound = "clang", is_safe = is_shielded, on_empty = fall }),
	grace(gunner.part({ gun = guns.heavy, range = 30, every = 2 })),
	own,
}))
