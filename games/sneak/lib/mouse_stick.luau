--!strict
-- The kit's thumbsticks answer only fingers. This one is dragged with the mouse, and runs when pulled far past its rim.

local RADIUS, RUN = 70, 1.7

local mouse_stick = {}

local function tilt(self: PlayScreen): vector
	local cursor = menu.cursor()
	return if cursor and menu.held("click") then (cursor - self.grip) / RADIUS else vector.zero
end

function mouse_stick.on_tick(self: PlayScreen)
	if menu.pressed("click") then
		self.grip = menu.cursor() or self.grip
	end
	local push = tilt(self)
	if vector.magnitude(push) > 0.15 then
		local runs = vector.magnitude(push) > RUN or input.held("run")
		local way = vector.create(push.y + push.x, push.y - push.x) * math.sqrt(0.5)
		levels.steer(way, if runs then { "run" } else {})
	end
end

function mouse_stick.draw(self: PlayScreen)
	local push, held = tilt(self), menu.held("click")
	local centre = if held then self.grip else vector.create(120, screens.size().y - 120)
	local knob = centre + push / math.max(vector.magnitude(push), 1) * RADIUS
	draw.circle(centre.x, centre.y, RADIUS, { fill = "#0c0e2066", stroke = "#ffffff88", width = 3 })
	draw.circle(knob.x, knob.y, 32, if vector.magnitude(push) > RUN then "alarm" else "#ffffff88")
end

return mouse_stick
