--!strict
local circuit = require("../lib/circuit")
local paint = require("../lib/paint")

return kind({
	help = "Open while a switch of its colour is pulled.",
	sprite = "gate",
	fields = { circuit = circuit.field },
	body = { solid = true },

	on_signal = function(self: Gate, _: string, pulled: any)
		self:cancel("shut")
		if pulled then
			self.solid = false
			sound.play("gate")
		else
			self:after(0, "shut")
		end
	end,

	-- It waits for whoever is beneath it.
	on_timer = function(self: Gate)
		if #self:overlapping("thief") > 0 then
			self:after(0.1, "shut")
		else
			self.solid = true
			sound.play("gate", { pitch = 0.7 })
		end
	end,

	draw = function(self: Gate)
		paint.doorway(self, "gate", not self.solid)
		paint.badge(self.circuit, -100)
	end,
})
