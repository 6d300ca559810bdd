--!strict
-- A loose body with mass, such as a crate. It slides, bounces, and trades momentum with players and its own kind, which
-- need a `mass` too. A shot shoves it. Its gravity is straight down, however the level is turned.

local loose = {}

local SPRING = 0.3
-- It keeps this share of its speed in each step, and stops below a speed in cells a second.
local STEP, KEPT, REST = 0.1, 0.86, 0.2
local IDLE = 5

-- `push` is mass times cells a second.
function loose.shove(body: any, push: vector)
	body.velocity += push / body.mass
	body:after(STEP, "slide")
end

local function collide(body: any, other: any)
	local apart: vector = body.position - other.position
	local overlap: vector = (body.size + other.size) / 2 - vector.abs(apart)
	local normal = if overlap.x < overlap.y then vector.create(math.sign(apart.x), 0) else vector.create(0, math.sign(apart.y))
	local closing = vector.dot(other.velocity - body.velocity, normal)
	if closing > REST then
		local push = normal * ((1 + SPRING) * closing / (1 / body.mass + 1 / other.mass))
		other.velocity -= push / other.mass
		loose.shove(body, push)
	end
	-- Against a wall it cannot give way, so the other must.
	local depth = math.max(math.min(overlap.x, overlap.y), 0)
	if depth > 0.01 and body:move(normal * depth) ~= vector.zero then
		other:move(-normal * depth)
	end
end

function loose.part(): Kind
	return {
		fields = {
			mass = { default = 1, min = 0.1, max = 1000 },
			gravity = { default = 20, min = 0, max = 100, unit = "cells/s²" },
			side = { default = "", help = "With none, the shots of every side hit it." },
		},
		body = { gravity = { field = "gravity" }, bounce = SPRING, senses = true, enclosed = true },

		-- What has a timer that goes round is a mover to the search, which then does not count each place that it rests in.
		on_start = function(self: Entity)
			self:after(IDLE, "slide")
		end,

		on_touch = function(self: any, other: Entity)
			if other.is_player or other.kind == self.kind then
				collide(self, other)
			end
		end,

		on_signal = function(self: any, name: string, value: any)
			if name == "shove" then
				loose.shove(self, vector.create(value[1], value[2]))
			end
		end,

		on_timer = function(self: any, name: string)
			if name == "slide" then
				local speed: vector = self.velocity
				local slowed = vector.create(speed.x * KEPT, if self.gravity == 0 then speed.y * KEPT else speed.y)
				local rests = math.abs(slowed.x) < REST and (self.gravity > 0 or math.abs(slowed.y) < REST)
				self.velocity = if rests then vector.create(0, if self.gravity > 0 then speed.y else 0) else slowed
				self:after(if rests then IDLE else STEP, "slide")
			end
		end,
	}
end

return loose
