--!strict
local meter = require("@kit/meter")

local function are_all_lit(): boolean
	for _, beacon in game.find("beacon") do
		if not (beacon :: Beacon).lit then
			return false
		end
	end
	return true
end

return kind({
	help = "A lily that the light wakes. The last one opens the seals.",
	sprite = "beacon",
	size = { 2, 2.4 },
	fields = { lit = { default = false } },

	on_touch = function(self: Beacon, player: Entity)
		local fish = player :: Fish
		if self.lit or not fish.lit then
			return
		end
		self.lit, fish.energy = true, meter.FULL
		self:animate("lit")
		sound.play("beacon")
		effects.burst("sparkle", self.position, { tint = "#ffe27a" })
		if are_all_lit() then
			for _, seal in game.find("seal") do
				seal:remove()
			end
			effects.shake(0.3, 1.2)
			game.emit("unsealed")
		end
	end,

	draw = function(self: Beacon)
		draw.body()
		draw.light(0, 0, draw.tween("reach", if self.lit then 900 else 220, 2), { color = "#ffe0a8" })
	end,
})
