--!strict
-- What the factory's machines share.
local gunner = require("@kit/gunner")
local health = require("@kit/health")
local join = require("@kit/join")
local upright = require("./upright")

local enemy = {}

function enemy.explode(entity: any)
	effects.burst("blast", entity.position)
	effects.burst("scrap", entity.position)
	effects.shake(0.1 * entity.size.x)
	sound.play("blast", { at = entity.position })
	entity:remove()
end

-- It can be shot, shoots, and throws back a player who flies into it.
function enemy.part(most: number, weapon: any): Kind
	local own: Kind = {
		hazard = {},

		on_enter = function(self: Entity, other: Entity)
			if other.is_player then
				local apart = other.position - self.position
				other.velocity = apart * (9 / math.max(vector.magnitude(apart), 0.1))
				health.harm(other, weapon.gun.damage or 1)
			end
		end,

		draw = function(self: any, width: number, height: number)
			health.draw_bar(self, most, -height / 2 - 16, width, "their_shot")
		end,
	}
	return join({ health.part({ most = most, side = "factory", sound = "clang", on_empty = enemy.explode }), gunner.part(weapon), own })
end

-- It flies to and fro along its `path`, with its gun slung beneath it.
function enemy.patrolling(model: string, speed: number, gun_scale: number): Kind
	return {
		model = model,
		fields = { path = { type = "path" } },
		patrol = { path = { field = "path" }, speed = speed, pause = 0.5 },

		draw = function(self: any)
			local bob, flash = vector.create(0, math.sin(draw.time() * 3 + self.beat) * 0.06), health.flash(self) * 0.8
			local angle = draw.tween("gun", (gunner.angle(self, 90) + 90) % 360 - 90, 0.25)
			local player: any = game.player()
			local pitch = if player and player.gravity == 0 then -40 else 0
			local tilt = vector.create(pitch, math.cos(math.rad(angle)) * -25)
			draw.model(model, { at = bob, flash = flash, angle = upright(), tilt = tilt, scale = 1.15 })
			draw.model("models/gun.model", { at = bob + vector.create(0, 0.1, 0), angle = angle, scale = gun_scale, flash = flash })
		end,
	}
end

return enemy
