--!strict
local creature = require("../lib/creature")
local meter = require("@kit/meter")
local portrait = require("../lib/portrait")
local seas = require("../lib/seas")

-- Seconds between two steps of hunger and energy.
local STEP = 0.4
local ROD_STAGE = 2
local DART_SPEED, DART_COST = 18, 3
local SCALES = { 0.66, 0.84, 1.02, 1.22 }
-- With the colour of its crumbs.
local PREY: { [string]: string } = { krill = "#ffb0c4", sprat = "#cfefff", glimmer = "#7df3ff" }
local FLOWS: { [string]: vector } = {
	right = vector.create(1, 0),
	left = vector.create(-1, 0),
	up = vector.create(0, -1),
	down = vector.create(0, 1),
}

local function go_hungry(self: Fish, food: number)
	if meter.drain(self, "fullness", food) then
		self:remove()
	end
end

local function take_shape(self: Fish)
	self.speed = 8.5 + 0.5 * carry.fins
end

local function switch_light(self: Fish)
	self.lit = not self.lit and self.energy > 0
	sound.play(if self.lit then "light_on" else "light_off")
end

local function dart(self: Fish)
	self.velocity = self.facing * DART_SPEED
	sound.play("dart")
	effects.burst("bubbles", self.position)
	go_hungry(self, DART_COST)
end

local function sees_food(self: Fish): boolean
	for _, other in game.within(self.position + self.facing * 1.3, vector.create(1.8, 1.8)) do
		if other.mask ~= 0 and (PREY[other.kind] or other.kind == "prawn" or (other.kind == "snapper" and carry.stage >= 3)) then
			return true
		end
	end
	return false
end

return kind({
	help = "Where the player starts.",
	sprite = "lamplighter",
	size = { 1.4, 1.05 },
	sounds = { die = "starve", finish = "finish" },
	fields = {
		fullness = meter.field("The hunger bar. At 0 the fish starves."),
		energy = meter.field("What the light burns."),
		lit = { default = false, help = "Whether the light is on." },
		speed = { default = 8.5, unit = "cells/s", help = "Follows from the fins." },
	},
	body = { size = { 0.95, 0.8 }, enclosed = true },
	swimming = { speed = { field = "speed" }, acceleration = 26, glide = 2.4, turn = 600 },

	on_start = function(self: Fish)
		take_shape(self)
		self.lit = carry.stage >= ROD_STAGE
		self:after(STEP, "step")
	end,

	on_tick = function(self: Fish)
		if input.pressed("light") and carry.stage >= ROD_STAGE then
			switch_light(self)
		elseif input.pressed("dart") and self.fullness > DART_COST and vector.magnitude(self.velocity) < self.speed + 2 then
			dart(self)
		end
	end,

	on_timer = function(self: Fish)
		if self.lit and meter.drain(self, "energy", 1 - 0.3 * carry.battery) then
			switch_light(self)
			game.emit("dark")
		end
		self:after(STEP, "step")
		go_hungry(self, 1.25 - 0.15 * carry.stomach)
	end,

	-- Prey has no `on_enter` of its own, or the search would make an errand of each.
	on_enter = function(self: Fish, other: Entity)
		if PREY[other.kind] then
			creature.be_eaten(other :: Krill, self, PREY[other.kind])
		end
	end,

	on_touch = function(self: Fish, other: Entity)
		if other.kind == "current" then
			local flow = FLOWS[(other :: Current).toward]
			self.velocity += flow * math.clamp(13 - vector.dot(self.velocity, flow), 0, 0.7)
		end
	end,

	-- Each hazard bites once, as it is met, and does not kill outright.
	on_hurt = function() end,

	on_signal = function(self: Fish, name: string, food: any)
		if name == "bitten" then
			sound.play("bitten")
			effects.burst("crumbs", self.position, { tint = "#ff6a5a" })
			effects.shake(0.2)
			effects.rumble()
			game.emit("bitten")
			go_hungry(self, food)
		elseif name == "grow" then
			carry.stage += 1
			self.lit, self.energy = true, meter.FULL
			game.emit("grown")
		end
		take_shape(self)
	end,

	draw = function(self: Fish)
		local sea, facing, alive = seas(game.level()), self.facing, self.fullness > 0
		draw.darkness(draw.mix("#ffffff", sea.dark, math.clamp((self.position.y - sea.dusk) / (sea.night - sea.dusk), 0, 1)))
		draw.light(0, 0, 130, { color = "#6f7c9c" })

		local scale = draw.tween("scale", SCALES[carry.stage], 1.2, "out_elastic")
		-- It rolls over as it turns, to keep its back up until it starves.
		local roll = draw.tween("roll", if (facing.x > -0.1) == alive then 1 else -1, 0.22)
		local glow = draw.tween("glow", if self.lit and alive then 1 else 0, 0.3)
		local stretch = 1 + math.max(0, vector.magnitude(self.velocity) - 10) * 0.025
		local angle = math.deg(math.atan2(facing.y, facing.x))
		draw.push({ y = math.sin(draw.time() * 2.4) * 2, angle = angle })
		if glow > 0 then
			-- The last of the energy gutters.
			local reach = glow * (1 - math.max(0, 1 - self.energy / 15) * (0.3 + 0.15 * draw.random(draw.time() // 0.08)))
			local x, y = portrait.BULB.x * scale, portrait.BULB.y * scale * roll
			draw.light(x, y, 430 * reach, { color = "#fff0d0" })
			draw.light(x, y, 720 * reach, { color = "#c8b890", angle = 0, spread = 80 })
		end
		draw.push({ scale = vector.create(stretch, roll / stretch) * scale })
		portrait.draw(carry.stage, glow, not alive or sees_food(self))
		draw.pop()
		draw.pop()
	end,
})
