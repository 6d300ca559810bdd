--!strict
return kind({
	help = "Names the district of the three lanes around it. The constable stands here.",
	sprite = "art/yard.svg",
	size = { 2.6, 2.6 },
})
