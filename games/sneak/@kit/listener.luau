--!strict
-- A patrolling watcher that stops at a noise, turns to look, and then goes on. It is `halted` meanwhile.
-- Give its kind the field `noise = listener.field`, and call `hear` from `on_hear` and `on_timer` from its own.

-- In seconds. It is slow to start turning, which leaves time to get out of sight.
local STARTLE, STEP, STARE = 0.35, 1 / 30, 2.5
local TURN = math.rad(300) * STEP

local listener = {}

listener.field = { type = "vector", help = "Where it last heard something. This is set in play." } :: FieldDeclaration

-- It stares for `seconds` after the last noise. Gives whether it has only now stopped.
function listener.hear(self: any, at: vector, seconds: number?): boolean
	local startled = not self.halted
	self.noise, self.halted = at, true
	self:after(seconds or STARE, "resume")
	if startled then
		self:after(STARTLE, "turn")
	end
	return startled
end

function listener.on_timer(self: any, name: string)
	if name == "turn" then
		local way: vector = self.noise - self.position
		local now = math.atan2(self.facing.y, self.facing.x)
		local left = (math.atan2(way.y, way.x) - now + math.pi) % (2 * math.pi) - math.pi
		local angle = now + math.clamp(left, -TURN, TURN)
		self.facing = vector.create(math.cos(angle), math.sin(angle))
		self:after(STEP, "turn")
	elseif name == "resume" then
		self.halted = false
		self:cancel("turn")
	end
end

return listener
