--!strict
local circuit = require("../lib/circuit")
local paint = require("../lib/paint")

local function throw(self: Lever)
	self.pulled = not self.pulled
	self:animate(if self.pulled then "pulled" else nil)
	sound.play("switch", { at = self.position })
	circuit.flip(self.circuit, self.pulled)
end

return kind({
	help = "Walk into it to work the gates, cameras, searchlights and bells of its colour.",
	sprite = "switch",
	fields = {
		circuit = circuit.field,
		seconds = { default = 0, min = 0, max = 60, unit = "s", help = "Until it springs back. With 0 it stays." },
		pulled = { default = false, help = "This is set in play." },
	},
	body = { size = { 0.6, 0.6 } },

	on_enter = function(self: Lever, other: Entity)
		if other.is_player and not (self.pulled and self.seconds > 0) then
			throw(self)
			if self.seconds > 0 then
				self:after(self.seconds, "back")
				game.emit("countdown", self.position)
			end
		end
	end,

	on_timer = throw,

	draw = function(self: Lever)
		draw.body()
		paint.badge(self.circuit, -8)
	end,
})
