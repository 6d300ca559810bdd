--!strict
return kind({
	help = "A hostile zone. Its squares are the cells in its box that have a floor and no wall. Its name is shown.",
	sprite = "art/zone.svg",
	size = { 8, 6 },
	fields = { boss = { default = false, help = "Whether the boss waits here, behind a door that needs the keys." } },
})
