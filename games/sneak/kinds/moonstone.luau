--!strict
local circuit = require("../lib/circuit")
local paint = require("../lib/paint")

return kind({
	help = "What the thief came for. With a circuit, lifting it works as a switch does.",
	sprite = "moonstone",
	goal = true,
	fields = { circuit = circuit.field },
	body = { size = { 0.6, 0.6 } },

	on_touch = function(self: Moonstone, other: Entity)
		if other.is_player then
			sound.play("moonstone")
			effects.burst("sparkle", self.position, { tint = "blue" })
			circuit.flip(self.circuit, true)
			self:remove()
		end
	end,

	draw = function()
		draw.body()
		paint.light(280, "#60c0e0")
	end,
})
