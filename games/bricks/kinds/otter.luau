--!strict
local flight = require("../lib/flight")
local helper = require("../lib/helper")

-- In cells a second.
local KEY_SPEED, POINTER_SPEED = 17, 60
-- In cells from its middle to its end.
local REACH, LONG_REACH = 1.5, 2.25
-- In seconds.
local LONG_TIME, BURN_TIME, MOURNING = 16, 6, 0.9
local MOST_PEARLS = 12

local function reach_of(self: Otter): number
	return if self.long then LONG_REACH else REACH
end

-- It follows the pointer from when that moves until a key is pressed.
local function swim(self: Otter)
	local pointer, push = input.pointer(), input.axis("move_x")
	if pointer and pointer.x ~= self.pointed_at then
		self.follows_pointer = self.pointed_at ~= 0
		self.pointed_at = pointer.x
	end
	self.follows_pointer = self.follows_pointer and push == 0
	local x = self.position.x
	local wanted = if self.helped then helper(self, reach_of(self)) elseif self.follows_pointer then self.pointed_at else x + push * KEY_SPEED / 60
	local first, last = game.bounds()
	local margin = 1 + reach_of(self)
	x += math.clamp(wanted - x, -POINTER_SPEED / 60, POINTER_SPEED / 60)
	self.position = vector.create(math.clamp(x, first.x + margin, last.x - margin), self.position.y)
end

local function bat(self: Otter, pearl: Pearl, place: number)
	pearl.heading = flight.off_otter(place)
	sound.play("bat", { at = self.position })
	effects.rumble(0.25, 0.06)
	self:animate("bat")
	self:after(0.15, "rest")
end

local function take(self: Otter, gift: string)
	game.add("score", 25)
	sound.play("gift")
	if gift == "long" then
		self.long = true
		self:after(LONG_TIME, "shrink")
	elseif gift == "life" then
		game.add("pearls")
	end
	local pearls = game.find("pearl")
	for _, each in pearls do
		local pearl = each :: Pearl
		if gift == "slow" then
			pearl.speed *= 0.7
		elseif gift == "fire" then
			pearl.burning = true
			pearl:after(BURN_TIME, "cool")
		elseif gift == "triple" and #pearls * 3 <= MOST_PEARLS then
			for turn = -25, 25, 50 do
				game.spawn("pearl", pearl.position, { heading = flight.turned(pearl.heading, turn), speed = pearl.speed })
			end
		end
	end
end

local function hold_new_pearl(self: Otter)
	self.held, self.mourning = game.spawn("pearl", self.position, { speed = self.serve_speed }), false
end

return kind({
	help = "The paddle.",
	sprite = "otter",
	size = { 3, 1 },
	player = true,
	fields = {
		serve_speed = { default = 400, min = 300, max = 720, unit = "pixels/s" },
		held = { type = "object", help = "The pearl that waits to be served." },
		long = { default = false },
		mourning = { default = false },
		helped = { default = false, help = "It plays by itself." },
		follows_pointer = { default = false },
		pointed_at = { default = 0 },
	},
	on_start = hold_new_pearl,

	on_tick = function(self: Otter)
		swim(self)
		local held = self.held
		if held then
			held.position = self.position + vector.create(0.3, -0.8)
			if self.helped or input.pressed("serve") then
				self.held = nil
				bat(self, held :: Pearl, 0.2)
			end
		end
		for _, other in game.within(self.position, vector.create(2 * reach_of(self), 1)) do
			if other.kind == "bubble" then
				take(self, (other :: Bubble).gift)
				other:remove()
			elseif other.kind == "pearl" and (other :: Pearl).heading.y > 0 then
				bat(self, other :: Pearl, (other.position.x - self.position.x) / reach_of(self))
			end
		end
		if not self.mourning and #game.find("pearl") == 0 then
			self.mourning, self.long = true, false
			game.add("pearls", -1)
			effects.shake(0.2)
			effects.rumble(0.8, 0.3)
			self:after(MOURNING, "next")
		end
	end,

	on_timer = function(self: Otter, name: string)
		if name == "rest" then
			self:animate(nil)
		elseif name == "shrink" then
			self.long = false
		elseif carry.pearls > 0 then
			hold_new_pearl(self)
		else
			self:remove()
		end
	end,

	on_message = function(self: Otter, name: string, value: any)
		self.helped = if name == "help" then value == true else self.helped
	end,

	draw = function(self: Otter)
		local stretch = draw.tween("stretch", reach_of(self) / REACH, 0.35, "out_back")
		draw.push({ y = math.sin(draw.time() * 3) * 1.5, scale = vector.create(stretch, 1 + (stretch - 1) / 3) })
		draw.body()
		draw.pop()
	end,
})
