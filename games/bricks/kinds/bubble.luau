--!strict
return kind({
	help = "Sinks from a broken brick, with a gift for the otter.",
	sprite = "bubble",
	size = { 1, 1.54 },
	fields = { gift = { options = { "long", "triple", "slow", "fire", "life" } } },
	body = { gravity = 9, max_fall = 7, collides = false },

	on_start = function(self: Bubble)
		self:animate(self.gift)
	end,
})
