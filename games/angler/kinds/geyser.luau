--!strict
local creature = require("../lib/creature")

-- Each phase is an animation, and lasts until the timer of the next one's name.
local PHASES: { [string]: { seconds: number, next: string } } = {
	idle = { seconds = 1.5, next = "warn" },
	warn = { seconds = 0.6, next = "blow" },
	blow = { seconds = 1.1, next = "idle" },
}

return kind({
	help = "Bubbles, and then scalds the five cells above its foot.",
	sprite = "geyser",
	size = { 1, 5 },
	fields = { delay = { default = 0.1, min = 0.1, max = 3.3, unit = "s", help = "Before it first bubbles. A round takes 3.2 s." } },
	hazard = {},

	on_start = function(self: Geyser)
		self.mask = 0
		self:after(self.delay, "warn")
	end,

	on_timer = function(self: Geyser, phase: string)
		self.mask = if phase == "blow" then 1 else 0
		self:animate(phase)
		self:after(PHASES[phase].seconds, PHASES[phase].next)
		if phase == "blow" then
			sound.play("geyser", { at = self.position })
		end
	end,

	on_enter = function(self: Geyser, fish: Entity)
		creature.bite(self, fish, 25)
	end,

	draw = function(self: Geyser)
		if creature.is_far(self) then
			return
		end
		local heat = draw.tween("heat", self.mask, 0.3)
		draw.body()
		draw.light(0, 90 - 70 * heat, 150 + 170 * heat, { color = "#ffa060" })
	end,
})
