--!strict
-- An enemy that notes where it sees the player, and fires at that place later. So whoever keeps moving is missed.
--   gun    as in `@kit/shots`
--   range  how far it sees, all round
--   every  the seconds between shots
--   delay  from noting to firing: 1 second by default
--   spray  the most degrees that a shot is off: 3 by default
local join = require("@kit/join")
local shots = require("@kit/shots")

type Options = { gun: any, range: number, every: number, delay: number?, spray: number? }

local gunner = {}

-- For `draw`: the degrees toward what it noted last, or `resting` if that was long ago.
function gunner.angle(entity: any, resting: number): number
	local apart: vector = entity.noted - entity.position
	return if draw.time() - entity.noted_at < 2 then math.deg(math.atan2(apart.y, apart.x)) else resting
end

function gunner.part(options: Options): Kind
	local delay, spray, period = options.delay or 1, options.spray or 3, math.max(math.round(options.every * 60), 1)
	local own: Kind = {
		fields = {
			beat = { type = "integer", min = 0, unit = "ticks", help = "Shifts its shots, so that a group takes turns." },
			noted = { type = "vector", help = "Kept by its gun." },
			noted_at = { default = -10, unit = "s", help = "Kept by its gun." },
		},
		sight = { range = options.range, angle = 360 },

		on_see = function(self: any, player: Entity)
			if (game.tick() + self.beat) % period == 0 then
				local at = player.position
				self.noted, self.noted_at = at, game.time()
				-- In the timer's name, several places can wait at once, and the search does not tell states apart by them.
				self:after(delay, string.format("fire %.2f %.2f %d", at.x, at.y, game.tick()))
			end
		end,

		on_timer = function(self: any, name: string)
			local x, y = string.match(name, "^fire (%S+) (%S+)")
			if x and y then
				local apart: vector = vector.create(tonumber(x) or 0, tonumber(y) or 0) - self.position
				local angle = math.atan2(apart.y, apart.x) + math.rad(spray) * (2 * math.random() - 1)
				shots.fire(self, vector.create(math.cos(angle), math.sin(angle)), options.gun)
			end
		end,

		-- A ring closes on the place, as a warning.
		draw = function(self: any)
			local share = (draw.time() - self.noted_at) / delay
			if share >= 0 and share < 1 then
				local at = draw.to_pixels(self.noted - self.position)
				draw.circle(at.x, at.y, 26 - 18 * share, { stroke = draw.fade(options.gun.color, 0.25 + 0.6 * share), width = 1.6 })
			end
		end,
	}
	return join({ shots.part(options.gun), own })
end

return gunner
