--!strict
local upright = require("../lib/upright")

local STEP = 45

return kind({
	help = "Turns the whole factory to its angle, once the switch before it has been thrown.",
	model = "models/switch.model",
	size = { 2, 2 },
	fields = {
		turns_to = { default = 45, min = 45, max = 180, unit = "°" },
		opens = { type = "object", help = "A hatch that it takes away." },
	},

	on_enter = function(self: Turner, other: Entity)
		local player: any = other
		if other.is_player and player.turned == self.turns_to - STEP then
			player.turned = self.turns_to
			sound.play("grind")
			effects.shake(0.2, 1)
			effects.rumble(0.8, 1)
			if self.opens then
				self.opens:remove()
			end
		end
	end,

	draw = function(self: Turner)
		local player: any = game.player()
		local turned = if player then player.turned else 0
		local is_next = turned == self.turns_to - STEP
		draw.model("models/switch.model")
		draw.model("models/lever.model", { angle = draw.tween("lever", if turned >= self.turns_to then 60 else -60, 0.4) })
		draw.model(if is_next or turned >= self.turns_to then "models/lit.model" else "models/unlit.model", { at = vector.create(0, 0, -0.4) })
		draw.push({ angle = upright() })
		if is_next then
			local pulse = draw.time() % 1
			draw.circle(0, 0, 34 + 22 * pulse, { stroke = draw.fade("#70ffa0", 1 - pulse), width = 3 })
		end
		draw.rect(-22, 38, 44, 19, { fill = "#1c1816e0", stroke = "brass", radius = 3 })
		draw.text(`{self.turns_to}°`, 0, 47.5, { size = 13, bold = true, color = "paper", align = "centre", valign = "middle" })
		draw.pop()
	end,
})
