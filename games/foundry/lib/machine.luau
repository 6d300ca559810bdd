--!strict
-- Draws a flying machine, the player's or a rival's.
local flight = require("@kit/flight")
local health = require("@kit/health")
local upright = require("./upright")

local machine = { MODEL = "models/story/machine.model" }

local MODEL, SCALE = machine.MODEL, 1.15

-- `world` is the player, whose gravity says how the level is seen.
function machine.draw(self: any, world: any, velocity: vector, aim: number, lamp: string)
	local flash = health.flash(self)
	local animation = if vector.magnitude(velocity) > 3 then "run" else "idle"
	if world.gravity == 0 then
		local tilt = vector.create(-70, 0)
		draw.model(MODEL, { at = vector.create(0, 0, -0.5), angle = aim, tilt = tilt, scale = SCALE, flash = flash, animation = animation })
	else
		local down = flight.down(world)
		local lean = if self.health == 0 then 50 else (velocity.x * down.y - velocity.y * down.x) * 1.5
		local turn = draw.tween("turn", if math.cos(math.rad(aim + world.turned)) < 0 then 180 else 0, 0.25)
		local angle = draw.tween("lean", lean, 0.2) + upright()
		local foot = vector.create(-math.sin(math.rad(angle)), math.cos(math.rad(angle))) * 0.66
		draw.model(MODEL, { at = foot, angle = angle, tilt = vector.create(0, turn), scale = SCALE, flash = flash, animation = animation })
	end
	draw.model("models/gun.model", { at = vector.create(0, 0, 0.35), angle = aim, scale = 1.15, flash = flash })
	draw.model("light", { at = vector.create(0, -0.5, 2.2), tint = lamp, strength = 1.1, range = 7 })
	if self.health <= 10 then
		draw.particles("steam", 0, 0, { tint = "#504848" })
	end
end

return machine
