--!strict
return kind({
	help = "Put it in a gap in a zone's wall. It joins the square beside it to a marked space.",
	sprite = "art/door.svg",
	fields = { space = { type = "object", help = "The marked space outside." } },
})
