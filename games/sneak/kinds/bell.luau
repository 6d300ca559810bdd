--!strict
local circuit = require("../lib/circuit")
local paint = require("../lib/paint")
local watch = require("../lib/watch")

local RANGE = 7

return kind({
	help = "Rung by a switch of its colour. Guards and dogs near it stop and stare at it.",
	sprite = "bell",
	fields = {
		circuit = circuit.field,
		seconds = { default = 6, min = 1, max = 30, unit = "s", help = "How long they stare." },
		ringing = { default = false, help = "This is set in play." },
	},

	on_signal = function(self: Bell, _: string, pulled: any)
		self.ringing = pulled
		self:animate(if pulled then "ring" else nil)
		if pulled then
			sound.play("bell")
			watch.noise(self.position, RANGE, self.seconds)
		end
	end,

	draw = function(self: Bell)
		if self.ringing then
			paint.ripple(RANGE, draw.time() % 1)
		end
		draw.body()
		paint.badge(self.circuit, -104)
	end,
})
