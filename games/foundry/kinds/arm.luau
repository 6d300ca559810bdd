--!strict
local enemy = require("../lib/enemy")
local grace = require("../lib/grace")
local guns = require("../lib/guns")
local health = require("@kit/health")
local join = require("@kit/join")

local LIMB, SWAY, GRAB_EVERY, WARNING, LUNGE = 6, 1.1, 3.5, 1, 1.2

local function degrees(way: vector): number
	return math.deg(math.atan2(way.y, way.x))
end

local own: Kind = {
	help = "One of the furnace's robot arms, which the furnace brings out.",
	model = "models/claw.model",
	size = { 1.8, 1.8 },
	fields = {
		shoulder = { type = "vector" },
		home = { type = "vector" },
		grabs = { default = false, help = "Whether it also lunges at where the player was." },
		prey = { type = "vector" },
		lunge_at = { default = -10, unit = "s" },
	},

	on_start = function(self: Arm)
		if self.grabs then
			self:after(2 + self.beat / 30, "grab")
		end
	end,

	on_timer = function(self: Arm, name: string)
		local player = game.player()
		if name == "grab" and player then
			local reach = player.position - self.shoulder
			self.prey = self.shoulder + reach * math.min(1, (2 * LIMB - 0.2) / math.max(vector.magnitude(reach), 0.1))
			self.lunge_at = game.time() + WARNING
			self:after(GRAB_EVERY, "grab")
		end
	end,

	on_tick = function(self: Arm)
		local phase, since = game.time() * 1.3 + self.beat, game.time() - self.lunge_at
		local resting = self.home + vector.create(math.cos(phase), math.sin(phase)) * SWAY
		local wanted = if since > 0 and since < LUNGE / 2 then self.prey else resting
		self.position += (wanted - self.position) * if wanted == resting then 0.05 else 0.16
	end,

	draw = function(self: Arm)
		local reach, flash = self.position - self.shoulder, health.flash(self)
		local bend = math.deg(math.acos(math.min(vector.magnitude(reach) / (2 * LIMB), 1)))
		local upper = degrees(reach) + if self.home.x < self.shoulder.x then bend else -bend
		local elbow = vector.create(math.cos(math.rad(upper)), math.sin(math.rad(upper))) * LIMB - reach
		draw.model("models/limb.model", { at = vector.create(0, 0, -1.6) - reach, angle = upper })
		draw.model("models/limb.model", { at = vector.create(0, 0, -0.8) + elbow, angle = degrees(-elbow) })
		draw.model("models/claw.model", { angle = degrees(-elbow), flash = flash * 0.4 })
		if draw.time() < self.lunge_at then
			local at = draw.to_pixels(self.prey - self.position)
			draw.circle(at.x, at.y, 36, { fill = "#ff4a3a38", stroke = "their_shot", width = 2 + 2 * math.sin(draw.time() * 16) ^ 2 })
		end
	end,
}

return kind(join({ grace(enemy.part(16, { gun = guns.light, range = 30, every = 1.5 })), own }))
