--!strict
return kind({
	help = "Its words show while the player is near.",
	model = "models/waystone.model",
	size = { 0.5, 0.4, 1 },
	fields = {
		says = { default = "" },
		shows = { options = { "nothing", "walk", "look", "jump" }, help = "The controls to picture." },
		reach = { default = 4.5, min = 1, max = 20, unit = "cells" },
	},
})
