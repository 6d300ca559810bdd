--!strict
return kind({
	help = "Words that show as the fish passes. It is unseen in play.",
	sprite = "tip",
	fields = {
		says = { default = "" },
		shows = { options = { "nothing", "swim", "dart", "light" }, help = "The controls to picture." },
	},
	draw = function() end,
})
