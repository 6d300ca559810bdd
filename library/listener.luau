--!strict
-- A patrolling watcher that stops at a noise, turns to look, and then goes on. It is `halted` meanwhile.
-- Call `hear` from its `on_hear`, and `on_timer` from its own.

local STARE, TURN = 2.5, math.rad(330) / 60

-- The way to turn is the name of a timer. As a field, the search would count each value as a situation of its own.
local WAYS = 16
local NAMES: { string } = {}
for way = 1, WAYS do
	NAMES[way] = `turn {way}`
end

local listener = {}

-- It stares for `seconds` after the last noise. Gives whether it has only now stopped.
function listener.hear(self: Entity, at: vector, seconds: number?): boolean
	local startled, apart = not self.halted, at - self.position
	local way = math.round(math.atan2(apart.y, apart.x) / (2 * math.pi) * WAYS)
	for _, name in NAMES do
		self:cancel(name)
	end
	self.halted = true
	self:after(0, NAMES[(way - 1) % WAYS + 1])
	self:after(seconds or STARE, "resume")
	return startled
end

function listener.on_timer(self: Entity, name: string)
	local way = table.find(NAMES, name)
	if name == "resume" then
		self.halted = false
	elseif way and self.halted then
		local now = math.atan2(self.facing.y, self.facing.x)
		local left = (way / WAYS * 2 * math.pi - now + math.pi) % (2 * math.pi) - math.pi
		local angle = now + math.clamp(left, -TURN, TURN)
		self.facing = vector.create(math.cos(angle), math.sin(angle))
		if math.abs(left) > TURN then
			self:after(0, name)
		end
	end
end

return listener
