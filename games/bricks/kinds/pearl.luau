--!strict
local brick = require("../lib/brick")
local flight = require("../lib/flight")

local SIZE = vector.create(0.42, 0.65)

-- Moves it along one axis. Gives false if something is in the way.
local function advance(self: Pearl, step: vector): boolean
	local to = self.position + step
	local is_free = not game.is_solid(to + vector.sign(step) * SIZE / 2)
	local rings = not is_free
	for _, other in game.within(to, SIZE) do
		if brick.BREAKABLE[other.kind] then
			other:send(if self.burning then "burn" else "hit")
			is_free = is_free and self.burning
		elseif other.kind == "rock" then
			is_free, rings = false, true
		end
	end
	if rings then
		sound.play("knock", { at = to })
	end
	self.position = if is_free then to else self.position
	return is_free
end

return kind({
	help = "The ball. The otter serves it.",
	sprite = "art/pearl.svg",
	size = { SIZE.x, SIZE.y },
	body = { collides = false },
	fields = {
		heading = { type = "vector", help = "One long as seen, or nothing while it waits to be served." },
		speed = { default = 400, min = 300, max = 720, unit = "pixels/s" },
		burning = { default = false },
	},

	on_tick = function(self: Pearl)
		local heading = self.heading
		local step = flight.to_cells(heading * self.speed / 60)
		local across = advance(self, vector.create(step.x, 0))
		local along = advance(self, vector.create(0, step.y))
		if not (across and along) then
			self.heading = flight.rebound(heading, not across, not along)
			self.speed += 2
		end
		local _, corner = game.bounds()
		if self.position.y > corner.y - 1 then
			effects.burst("splash", self.position)
			sound.play("splash", { at = self.position })
			self:remove()
		end
	end,

	on_timer = function(self: Pearl)
		self.burning = false
	end,

	draw = function(self: Pearl)
		local color = if self.burning then "#ff9f45" else "#bfe3ff"
		for behind = 4, 0, -1 do
			local at = self.heading * -9 * behind
			draw.circle(at.x, at.y, (if self.burning then 17 else 12) - behind * 2, { fill = draw.fade(color, 0.5 - behind * 0.09), blur = 6 })
		end
		draw.body()
	end,
})
