--!strict
-- The rules as players read them, on screen and in print.
return {
	{
		"The aim",
		"One player is the explorer, Hester Vane, in her flying machine. The other is the factory.",
		"Hester must collect 8 of the 16 keys, then enter the Furnace and wreck it. She starts at the gate with 10 health.",
		"The factory wins if her health reaches 0, or if 36 hours pass. Each of her turns is an hour.",
	},
	{
		"Hester's turn",
		"Roll the die and add her move rating of 2: that is her movement. Draw a card, do what it says, then spend as much of the movement as you like.",
		"Outside the hostile zones, 1 movement takes her along a gantry to the next marked space.",
		"Inside a zone she faces one way. It costs 1 to go a square ahead, 1 to make a quarter turn, and 1 to attack.",
		"Inside a zone she may take one careful step instead of rolling. That is 1 movement and a card, and an attack made with it does 1 more damage.",
	},
	{
		"Dark areas",
		"The 16 finds lie face down on the areas marked ?, and neither player knows them. Hester turns one up by reaching it, and may then move on.",
		"Five are two keys, and six are one key. Two are a boiler plate, which adds 2 to her health and to the most that she can have. Three are nothing.",
		"Enemies treat these areas as walls, but can see and attack into them.",
	},
	{
		"Hostile zones",
		"Each time Hester enters a zone, the factory chooses one of its five machines and places it on the line of squares furthest from the door, facing an open square. Then she goes on with her turn.",
		"The enemy moves after each of her turns. It walks straight ahead by its move rating, or as far as a wall. If it starts at a wall, it spends the whole turn turning, whichever way the factory likes.",
		"It looks as its turn starts, and after each square or turn. It sees straight ahead as far as a wall, and all of its attack zone.",
		"If she leaves unseen, the machine goes back to the factory.",
	},
	{
		"Fights",
		"Once an enemy has seen Hester or been attacked, it hunts. It spends its move rating as freely as she spends her roll, starting with what is left of its walk. She cannot leave the zone until it is wrecked.",
		"A piece's card shows its health (a heart), move (arrows), damage (a burst) and attack zone (red squares).",
		"A piece may attack once a turn, for 1 movement, if its target is in the attack zone on its card. Nothing attacks through a wall or moves through another piece.",
		"An attack does the piece's damage rating, 1 more from the side, and 2 more from behind. From an exact diagonal, it counts as the lesser.",
		"A machine with no health left is wrecked, and out of the game.",
	},
	{
		"The deck",
		"There are 30 cards, reshuffled when all are spent: 10 are blank, 4 heal 1, and 1 heals 2.",
		"5 are boons: a second roll, a crippled enemy or a stronger shot. Two of the same do not add up, except rolls.",
		"10 are banes: 3 strengthen an enemy, 4 hinder Hester's movement, and 3 hurt her.",
		"A card that strengthens leaves its token on a piece that the factory chooses, which may be the Furnace. Each piece takes only one.",
	},
	{
		"The Furnace",
		"Its door opens for 8 keys. The factory places the Furnace at the far end, and it walks, hunts and fights like any enemy. Wreck it, and Hester wins.",
		"Scores are only a record. The winner gets 20. Hester gets 1 for each key and each wreck, and the factory 1 for each health that she lacks.",
		"As options, Hester may start with more or less health, and the door may need 6 or 10 keys.",
	},
}
