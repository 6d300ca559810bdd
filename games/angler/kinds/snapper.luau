--!strict
local creature = require("../lib/creature")

return kind({
	help = "Patrols and bites. From the third stage on it is food.",
	sprite = "snapper",
	size = { 1.5, 0.9 },
	fields = { food = creature.worth(35), path = { type = "path", default = { { 7, 0 } } } },
	patrol = { path = { field = "path" }, speed = 3.6, pause = 0.3 },
	hazard = {},
	draw = creature.glowing("#784858", 90),

	on_enter = function(self: Snapper, fish: Entity)
		if carry.stage >= 3 then
			creature.feed(self, fish, self.food, "#a89cf0")
			self:remove()
		else
			creature.bite(self, fish, 25)
		end
	end,
})
