--!strict
-- What prey and predators share.
local meter = require("@kit/meter")

local creature = {}

local REGROWTH, RECOIL, FAR = 20, 3, 30

function creature.worth(amount: number): FieldDeclaration
	return { default = amount, min = 0, max = meter.FULL, help = "What eating it adds to this bar." }
end

function creature.feed(self: Entity, fish: Entity, food: number, tint: string)
	meter.fill(fish, "fullness", food)
	sound.play("gulp", { pitch = 1.5 - food / 120 })
	effects.burst("crumbs", self.position, { tint = tint })
end

-- Prey hides in place of going, and comes back, so that a fish that explores does not run out.
function creature.be_eaten(self: Krill, fish: Entity, tint: string)
	creature.feed(self, fish, self.food, tint)
	meter.fill(fish, "energy", self.energy)
	self.mask = 0
	self:after(REGROWTH, "back")
end

function creature.come_back(self: Entity)
	self.mask = 1
end

-- `draw` runs for the whole level, and most of that is out of view.
function creature.is_far(self: Entity): boolean
	local fish = game.player()
	return fish ~= nil and vector.magnitude(fish.position - self.position) > FAR
end

function creature.draw_prey(self: Entity, glow: string, radius: number)
	if creature.is_far(self) then
		return
	end
	local there = self.mask ~= 0
	local shown = draw.tween("shown", if there then 1 else 0, if there then 0.8 else 0.1)
	if shown > 0 then
		draw.push({ scale = shown })
		draw.body()
		draw.light(0, 0, radius, { color = glow })
		draw.pop()
	end
end

-- A wound costs food, so one bar is both hunger and health.
function creature.bite(self: Entity, fish: Entity, food: number)
	local away = fish.position - self.position
	fish.velocity = fish.velocity / 2 + away * (RECOIL / math.max(vector.magnitude(away), 0.1))
	fish:send("bitten", food)
end

-- A `draw` handler for what can be made out in the dark.
function creature.glowing(color: string, radius: number): (Entity, number, number) -> ()
	return function(self: Entity)
		if not creature.is_far(self) then
			draw.body()
			draw.light(0, 0, radius, { color = color })
		end
	end
end

return creature
