--!strict
return kind({
	help = "Says how many rounds the day has.",
	sprite = "art/icons/sun.svg",
	fields = {
		dusk = { type = "integer", default = 26, min = 2, max = 60, help = "From this round, a moon shuts the gates." },
		night = { type = "integer", default = 32, min = 2, max = 60, help = "After this round they shut for certain." },
	},
})
