--!strict
-- The rules as players read them, on screen and in print.
return {
	{
		"The aim",
		"Have the most pearls after the last round. Everyone starts at the Harbour, with two secret cards.",
	},
	{
		"A turn",
		"You may play one card. Then sail along a route to another island.",
		"If it has pearls, dive: roll the die, and take half of it, rounded up, as far as they last.",
		"If it has none, draw a card, unless you hold three.",
	},
	{ "Options", "A game lasts 6, 8 or 12 rounds. In calm water nobody rolls, and each dive brings up 2." },
}
