--!strict
local upright = require("../lib/upright")

return kind({
	help = "One of a level's two. It also mends the machine.",
	model = "models/key.model",
	size = { 1.4, 1.6 },
	sounds = { collect = "key" },
	pickup = { gives = "keys" },

	-- A level is left only with both keys, so whoever can already open its door has had them.
	on_start = function(self: Key)
		local door: any = game.find("door")[1]
		if door and carry.keys >= door.keys then
			self:remove()
		end
	end,

	on_enter = function(self: Key, other: Entity)
		if other.is_player then
			effects.burst("shine", self.position)
		end
	end,

	draw = function()
		local pulse = draw.time() % 1.4 / 1.4
		draw.model("models/key.model", { scale = 1.2, angle = upright() })
		draw.circle(0, 0, 30 + 16 * pulse, { stroke = draw.fade("#ffe070", 0.8 * (1 - pulse)), width = 2 })
	end,
})
