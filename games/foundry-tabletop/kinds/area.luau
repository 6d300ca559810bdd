--!strict
return kind({
	help = "Blacks out the square or the marked space beneath it. There must be one for each card in cards/finds.csv.",
	sprite = "art/dark.svg",
})
