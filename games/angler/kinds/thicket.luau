--!strict
return kind({
	help = "Red weed. A pike neither sees nor bites a fish that is in it.",
	sprite = "thicket",
	size = { 3, 3.6 },

	draw = function(self: Thicket)
		local fish = game.player()
		local hides = fish and vector.magnitude(fish.position - self.position) < 2.2
		draw.push({ opacity = draw.tween("opacity", if hides then 0.72 else 1, 0.3) })
		draw.body()
		draw.pop()
	end,
})
