--!strict
return kind({
	help = "The map of the cave, which shows there once it is found.",
	sprite = "art/cave_map.svg",
	size = { 3.6, 1.2 },
	sounds = { collect = "key" },
	pickup = { gives = "map" },

	on_enter = function(_: Chart, other: Entity)
		if other.is_player then
			game.emit("map")
		end
	end,

	draw = function()
		draw.push({ angle = math.sin(draw.time() * 2) * 4 })
		draw.body()
		draw.pop()
		draw.particles("glints", 0, 0)
		draw.model("light", { at = vector.create(0, 0, 1), tint = "#ffd060", strength = 1.6, range = 7 })
	end,
})
