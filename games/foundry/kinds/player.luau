--!strict
local aiming = require("@kit/aiming")
local flight = require("@kit/flight")
local guns = require("../lib/guns")
local health = require("@kit/health")
local join = require("@kit/join")
local quick_time = require("@kit/quick_time")
local revive = require("../lib/revive")
local upright = require("../lib/upright")

local MODEL, SCALE = "models/story/machine.model", 1.15

local own: Kind = {
	help = "The inventor in the flying machine. With no gravity it is seen from above.",
	model = MODEL,
	size = { 1.3, 1.3 },
	fields = { revivals = { type = "integer", min = 0, help = "How often it has been cranked back to life." } },
	sounds = { die = "blast" },

	-- Only its health running out brings it down.
	on_hurt = function() end,

	on_enter = function(self: Player, other: Entity)
		if other.kind == "key" and self.health > 0 then
			self.health = revive.HEALTH
		end
	end,

	draw = function(self: Player)
		local aim, flash = aiming.angle(self), health.flash(self)
		local animation = if vector.magnitude(self.velocity) > 3 then "run" else "idle"
		if self.gravity == 0 then
			local tilt = vector.create(-70, 0)
			draw.model(MODEL, { at = vector.create(0, 0, -0.5), angle = aim, tilt = tilt, scale = SCALE, flash = flash, animation = animation })
		else
			local down = flight.down(self)
			local lean = if self.health == 0 then 50 else (self.velocity.x * down.y - self.velocity.y * down.x) * 1.5
			local turn = draw.tween("turn", if math.cos(math.rad(aim + self.turned)) < 0 then 180 else 0, 0.25)
			local angle = draw.tween("lean", lean, 0.2) + upright()
			local foot = vector.create(-math.sin(math.rad(angle)), math.cos(math.rad(angle))) * 0.66
			draw.model(MODEL, { at = foot, angle = angle, tilt = vector.create(0, turn), scale = SCALE, flash = flash, animation = animation })
		end
		draw.model("models/gun.model", { at = vector.create(0, 0, 0.35), angle = aim, scale = 1.15, flash = flash })
		draw.model("light", { at = vector.create(0, -0.5, 2.2), tint = "#d8f0ff", strength = 1.1, range = 7 })
		if self.health <= 10 then
			draw.particles("steam", 0, 0, { tint = "#504848" })
		end
	end,
}

return kind(join({
	flight.part(),
	health.part({ most = revive.HEALTH, side = "inventor", sound = "hurt", on_empty = revive.stall }),
	aiming.part(guns.crank, 0.15),
	quick_time.part(revive.prompt),
	own,
}))
