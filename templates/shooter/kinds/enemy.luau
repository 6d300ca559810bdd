--!strict
local gunner = require("@kit/gunner")
local health = require("@kit/health")
local join = require("@kit/join")

local MODEL, HEALTH = "models/drone.model", 5
local GUN: any = { targets = { "player" }, damage = 3, color = "#ff4a3a", muzzle = 0.8, sound = "zap", sparks = "sparks" }

local function explode(self: any)
	effects.burst("blast", self.position)
	sound.play("blast", { at = self.position })
	self:remove()
end

local own: Kind = {
	help = "Flies along its path, and fires at where the player was a second ago.",
	model = MODEL,
	fields = { path = { type = "path" } },
	patrol = { path = { field = "path" }, speed = 2.4, pause = 0.5 },
	hazard = {},

	on_enter = function(_: Enemy, other: Entity)
		if other.is_player then
			health.harm(other, GUN.damage)
		end
	end,

	draw = function(self: Enemy)
		draw.model(MODEL, { flash = health.flash(self) })
		draw.model("models/gun.model", { angle = gunner.angle(self, 90) })
		health.draw_bar(self, HEALTH, -32, 32, GUN.color)
	end,
}

return kind(join({
	health.part({ most = HEALTH, side = "enemies", sound = "clang", on_empty = explode }),
	gunner.part({ gun = GUN, range = 10, every = 1.2 }),
	own,
}))
