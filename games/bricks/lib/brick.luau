--!strict
-- What all bricks share.

-- The chance that a brick holds a bubble.
local BUBBLE_CHANCE = 0.13
local GIFTS = { "long", "long", "triple", "triple", "triple", "slow", "slow", "fire", "fire", "life" }

local brick = {}

-- The kinds that must all be broken.
brick.BREAKABLE = { red = true, orange = true, yellow = true, green = true, blue = true, violet = true, white = true, tough = true } :: { [string]: boolean }

function brick.shatter(self: Entity, color: string, points: number)
	game.add("score", points)
	effects.burst("chips", self.position, { tint = color })
	-- Higher rows ring higher.
	sound.play("glass", { at = self.position, pitch = math.max(0.5, 1.9 - self.position.y * 0.06) })
	if math.random() < BUBBLE_CHANCE then
		game.spawn("bubble", self.position, { gift = GIFTS[math.random(#GIFTS)] })
	end
	self:remove()
	for _, other in game.find() do
		if other ~= self and brick.BREAKABLE[other.kind] then
			return
		end
	end
	game.finish()
end

function brick.glass(picture: string, color: string): Kind
	return {
		help = "Breaks at one hit.",
		sprite = picture,
		on_signal = function(self: Entity)
			brick.shatter(self, color, 10)
		end,
	}
end

return brick
