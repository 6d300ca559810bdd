--!strict
local creature = require("../lib/creature")

local function shrink(self: Anemone, player: Entity)
	local fish = player :: Fish
	if fish.lit then
		self:remove()
	end
end

return kind({
	help = "Bars a gap five cells high, until the light comes near.",
	sprite = "anemone",
	size = { 1, 5 },
	sounds = { remove = "open" },
	body = { solid = true },
	sight = { range = 3.5, angle = 360 },
	on_see = shrink,
	on_touch = shrink,
	draw = creature.glowing("#508078", 200),
})
