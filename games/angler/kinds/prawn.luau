--!strict
local creature = require("../lib/creature")

return kind({
	help = "The meal that makes the fish grow by a stage.",
	sprite = "prawn",
	size = { 2, 2 },
	fields = { food = creature.worth(100) },
	draw = creature.glowing("#ffe090", 330),

	on_enter = function(self: Prawn, fish: Entity)
		creature.feed(self, fish, self.food, "#ffe27a")
		fish:send("grow")
		sound.play("grow")
		effects.burst("sparkle", self.position, { tint = "#ffe27a" })
		effects.rumble(0.4, 0.6)
		self:remove()
	end,
})
