--!strict
return kind({
	help = "Finishes the level.",
	sprite = "door",
	size = { 1, 2 },
	fields = { to = { type = "level", help = "Leave it empty for the next level in game.toml." } },
	exit = { to = { field = "to" } },

	draw = function()
		draw.circle(0, -6, 58 + math.sin(draw.time() * 2) * 4, { fill = "#fff3d030", blur = 60 })
		draw.body()
		draw.particles("motes", 0, 10)
	end,
})
