--!strict
-- A flying machine with mass: it drifts, sinks, bounces off walls and pushes what is `@kit/loose`.
-- Its field `gravity` is 0 in a level seen from above. `turned` turns gravity along with the picture: name it as the
-- camera's `turn`.

local flight = {}

local TICK = 1 / 60

-- Down the screen, in the level's own axes.
function flight.down(machine: any): vector
	local angle = math.rad(machine.turned)
	return vector.create(math.sin(angle), math.cos(angle))
end

-- With its engine off it cannot be steered.
function flight.run_engine(machine: any, runs: boolean)
	machine.power = if runs then machine.thrust else 0
end

function flight.part(): Kind
	return {
		fields = {
			mass = { default = 2, min = 0.1, max = 1000 },
			thrust = { default = 30, min = 0, max = 200, unit = "cells/s²" },
			power = { default = 30, min = 0, max = 200, unit = "cells/s²", help = "Kept by its engine." },
			gravity = { default = 7, min = 0, max = 100, unit = "cells/s²" },
			turned = { default = 0, unit = "°", help = "How far the level is turned, clockwise." },
		},
		body = { bounce = 0.45 },
		flying = { thrust = { field = "power" }, drag = 2.8 },

		on_start = function(self: any)
			flight.run_engine(self, true)
		end,

		on_tick = function(self: any)
			self.velocity += flight.down(self) * (self.gravity * TICK)
		end,
	}
end

return flight
