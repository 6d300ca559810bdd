--!strict
-- Shots as instant rays. One goes on to the first target that is not on the shooter's `side`, or else to the wall, and
-- leaves a tracer. A gun is a table:
--   targets     the kinds that it can hit, each with `@kit/health` or `@kit/loose`
--   damage      1 by default
--   color       the tracer's
--   muzzle      how far from the shooter's centre the tracer starts
--   sound       and `slow_sound`, which plays in its place while the player's `pace` is under a half
--   sparks      a .particles for where it ends

type Gun = {
	targets: { string },
	damage: number?,
	color: string,
	muzzle: number?,
	sound: string?,
	slow_sound: string?,
	sparks: string?,
}

local shots = {}

local REACH, TRACER_TIME, PUSH = 120, 0.22, 4

-- How far along the ray it enters the target's box.
local function entry(from: vector, way: vector, target: Entity): number?
	local function span(apart: number, half: number, step: number): (number, number)
		if math.abs(step) < 1e-6 then
			return if math.abs(apart) <= half then -math.huge else math.huge, math.huge
		end
		return apart / step - half / math.abs(step), apart / step + half / math.abs(step)
	end
	local apart, half = target.position - from, target.size / 2
	local near_x, far_x = span(apart.x, half.x, way.x)
	local near_y, far_y = span(apart.y, half.y, way.y)
	local near = math.max(near_x, near_y, 0)
	return if near <= math.min(far_x, far_y) then near else nil
end

local function is_slow(): boolean
	local player: any = game.player()
	return player ~= nil and player.pace < 0.5
end

-- `way` is 1 long. Gives what it hit.
function shots.fire(shooter: any, way: vector, gun: Gun): Entity?
	local from: vector = shooter.position
	local wall = shooter:cast(from + way * REACH)
	local length, struck: Entity? = if wall then vector.magnitude(wall.position - from) else REACH, nil
	for _, name in gun.targets do
		for _, target in game.within(from + way * (length / 2), vector.abs(way * length) + vector.one, name) do
			local distance = entry(from, way, target)
			if distance and distance < length and (target :: any).side ~= shooter.side then
				length, struck = distance, target
			end
		end
	end
	if struck then
		struck:send("harm", gun.damage or 1)
		struck:send("shove", way * PUSH)
	end

	local to = from + way * length
	shooter.shot_from, shooter.shot_to = from + way * math.min(gun.muzzle or 0, length), to
	shooter.shot_at = game.time()
	local heard = if gun.slow_sound and is_slow() then gun.slow_sound else gun.sound
	if heard then
		sound.play(heard, { at = from })
	end
	if gun.sparks then
		effects.burst(gun.sparks, to, { angle = math.deg(math.atan2(-way.y, -way.x)), tint = gun.color })
	end
	return struck
end

-- For a kind that fires: it draws the tracer of its latest shot.
function shots.part(gun: Gun): Kind
	local help = "Kept by its gun."
	return {
		fields = {
			shot_from = { type = "vector", help = help },
			shot_to = { type = "vector", help = help },
			shot_at = { default = -1, unit = "s", help = help },
		},

		draw = function(self: any)
			local left = math.min(1 - (draw.time() - self.shot_at) / TRACER_TIME, 1)
			if left > 0 then
				local from, to = draw.to_pixels(self.shot_from), draw.to_pixels(self.shot_to)
				draw.push({ level = true, opacity = left })
				draw.line(from.x, from.y, to.x, to.y, draw.fade(gun.color, 0.3), 4 + 5 * left)
				draw.line(from.x, from.y, to.x, to.y, gun.color, 3.2)
				draw.line(from.x, from.y, to.x, to.y, "#ffffff", 1.2 * left)
				draw.circle(from.x, from.y, 9 * left, { fill = gun.color, blur = 8 })
				draw.circle(from.x, from.y, 4 * left, "#ffffff")
				draw.pop()
			end
		end,
	}
end

return shots
