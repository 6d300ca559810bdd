--!strict
-- Twin-stick aiming for a player: along the axes `aim_x` and `aim_y`, or else at the pointer, or else the way that it
-- flies. Its part fires a gun of `@kit/shots` while the button `fire` is held.
local join = require("@kit/join")
local shots = require("@kit/shots")

local aiming = {}

-- How far from the player a stick puts the crosshair, in cells.
local STICK_REACH = 5

-- The point that it aims at. The rules ask only as it fires, so that the search need not try the second stick.
function aiming.point(player: Entity): vector
	local stick = vector.create(input.axis("aim_x", player.player), input.axis("aim_y", player.player))
	if vector.magnitude(stick) > 0.2 then
		return player.position + vector.normalize(stick) * STICK_REACH
	end
	return input.pointer(player.player) or player.position + player.facing * STICK_REACH
end

-- 1 long.
function aiming.way(player: Entity): vector
	local apart = aiming.point(player) - player.position
	return if vector.magnitude(apart) > 0.01 then vector.normalize(apart) else vector.create(1, 0)
end

-- In degrees, clockwise from the right.
function aiming.angle(player: Entity): number
	local way = aiming.way(player)
	return math.deg(math.atan2(way.y, way.x))
end

local function crosshair(player: Entity, color: string)
	local at = draw.to_pixels(aiming.point(player) - player.position)
	for _, pen in { { color = "#000000a0", width = 3.6 }, { color = color, width = 1.6 } } do
		draw.circle(at.x, at.y, 8 + pen.width / 2, { stroke = pen.color, width = pen.width })
		for _, way in { vector.create(1, 0), vector.create(-1, 0), vector.create(0, 1), vector.create(0, -1) } do
			draw.lines({ at + way * 5, at + way * 12 }, pen.color, pen.width)
		end
	end
end

-- `seconds` pass between shots.
function aiming.part(gun: any, seconds: number): Kind
	local own: Kind = {
		fields = { reloading = { default = false, help = "Kept by its gun." } },

		on_tick = function(self: any)
			if input.held("fire", self.player) and not self.reloading then
				self.reloading = true
				self:after(seconds, "reload")
				shots.fire(self, aiming.way(self), gun)
			end
		end,

		on_timer = function(self: any, name: string)
			if name == "reload" then
				self.reloading = false
			end
		end,

		draw = function(self: Entity)
			crosshair(self, gun.color)
		end,
	}
	return join({ shots.part(gun), own })
end

return aiming
