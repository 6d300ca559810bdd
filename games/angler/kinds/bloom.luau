--!strict
local creature = require("../lib/creature")
local meter = require("@kit/meter")

return kind({
	help = "Kindles the light and fills its energy, any number of times. Put one near whatever needs the light.",
	sprite = "bloom",
	size = { 2, 2 },
	draw = creature.glowing("#80e8ff", 290),

	on_enter = function(self: Bloom, player: Entity)
		local fish = player :: Fish
		fish.lit = carry.stage >= 2
		sound.play("charge")
		effects.burst("sparkle", self.position, { tint = "#9ffcff" })
	end,

	on_touch = function(_: Bloom, player: Entity)
		local fish = player :: Fish
		fish.energy = meter.FULL
	end,
})
