--!strict
local paint = require("../lib/paint")
local watch = require("../lib/watch")

-- In seconds. A plate glows before its beams come on.
local PERIOD, LIT, WARNING = 3, 1.5, 0.45

local function phase(self: Laser): number
	return (game.time() - self.delay) % PERIOD
end

return kind({
	help = "A plate whose beams are on for half of every three seconds.",
	sprite = "laser",
	fields = {
		delay = { default = 0, min = 0, max = PERIOD, unit = "s", help = "Stagger these to make a wave." },
		alarmed = { default = false, help = "This is set in play." },
	},
	body = { size = { 0.7, 0.7 } },

	on_touch = function(self: Laser, other: Entity)
		if phase(self) < LIT then
			watch.spot(self, other)
		end
	end,

	draw = function(self: Laser)
		local now = phase(self)
		local lit = now < LIT or self.alarmed
		draw.sprite("laser", 0, 0, { animation = if lit then "idle" elseif now > PERIOD - WARNING then "warm" else "off" })
		if lit then
			paint.light(130, "#802030")
		end
	end,
})
