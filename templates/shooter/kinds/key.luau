--!strict
return kind({
	help = "Opens one gate, or counts toward a door that asks for keys.",
	model = "models/key.model",
	sounds = { collect = "key" },
	pickup = { gives = "keys" },

	draw = function()
		draw.model("models/key.model")
	end,
})
