--!strict
local aiming = require("@kit/aiming")
local flight = require("@kit/flight")
local health = require("@kit/health")
local join = require("@kit/join")

local MODEL, HEALTH = "models/machine.model", 30
local GUN: any = { targets = { "enemy", "crate" }, color = "#6ff0ff", muzzle = 0.9, sound = "shot", sparks = "sparks" }

local own: Kind = {
	help = "Where the player starts.",
	model = MODEL,
	-- Small enough for a gap of one cell.
	size = { 0.9, 0.9 },
	sounds = { die = "blast" },

	-- Only its health running out brings it down.
	on_hurt = function() end,

	draw = function(self: Player)
		local aim, flash = aiming.angle(self), health.flash(self)
		local tilt = vector.create(0, draw.tween("turn", if math.abs(aim) > 90 then 180 else 0, 0.25))
		draw.model(MODEL, { at = vector.create(0, 0.47), angle = self.velocity.x, tilt = tilt, flash = flash, animation = "run" })
		draw.model("models/gun.model", { at = vector.create(0, 0, 0.3), angle = aim, flash = flash })
		draw.model("light", { at = vector.create(0, 0, 2), strength = 1, range = 6 })
		health.draw_bar(self, HEALTH, 22, 36, "#70e0a0")
	end,
}

return kind(join({
	flight.part(),
	health.part({ most = HEALTH, side = "players", sound = "hurt" }),
	aiming.part(GUN, 0.15),
	own,
}))
