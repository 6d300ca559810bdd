--!strict
local creature = require("../lib/creature")

-- In cells: how far it sees a fish whose light is off, and how far it lunges in a tick, ahead and sideways.
local DIM_SIGHT, LUNGE, SWERVE = 3.5, 0.1, 0.04
local EATEN_AT = 4

return kind({
	help = "Swims from wall to wall, and lunges at a light. At the last stage it is food.",
	sprite = "pike",
	size = { 2.5, 0.6 },
	fields = { food = creature.worth(45) },
	body = { gravity = 0 },
	walk = { speed = 2.2 },
	sight = { range = 10, angle = 70 },
	hazard = {},
	draw = creature.glowing("#786848", 130),

	on_see = function(self: Pike, player: Entity)
		local fish = player :: Fish
		local way = fish.position - self.position
		local shows = fish.lit or vector.magnitude(way) < DIM_SIGHT
		if shows and carry.stage < EATEN_AT and #fish:overlapping("thicket") == 0 then
			self:move(vector.create(math.sign(way.x) * LUNGE, math.clamp(way.y, -SWERVE, SWERVE)))
			game.emit("hunted")
		end
	end,

	on_enter = function(self: Pike, fish: Entity)
		if carry.stage >= EATEN_AT then
			creature.feed(self, fish, self.food, "#c8e0c8")
			self:remove()
		elseif #fish:overlapping("thicket") == 0 then
			creature.bite(self, fish, 30)
		end
	end,
})
