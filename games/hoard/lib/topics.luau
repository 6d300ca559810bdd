--!strict
-- The rules as players read them, on screen and in print.
local dungeon = require("./dungeon")

return {
	{
		"The aim",
		"Go into the maze, rob the dragon, and get out. Whoever leaves alive with the most gold wins. All may "
			.. "die.",
		"You may leave by the gate in any corner, as your action, from the gate or a room that opens onto it. "
			.. "Before dusk you can leave only if you have some gold.",
		`Dusk comes in round {dungeon.DUSK}. At the end of that round and each one after, the sun die is `
			.. `rolled, and a moon shuts the gates. After round {dungeon.NIGHT} they shut for certain. Everyone `
			.. "still inside dies.",
	},
	{
		"Heroes and rings",
		"Each hero has might (the sword), agility (the feather), wits (the eye), health and an ability. At 0 "
			.. "health you die and lose your loot. Healing never takes you past your most health.",
		"A hero whose card has a ring on it is dealt a secret ring. A passive ring always works, a "
			.. "situational one works when its moment comes, and the others are used once. You show your ring when "
			.. "it first has an effect.",
	},
	{
		"A turn",
		"Do one thing: step into the next room; rest, to heal 2; or search a wall of your room. A search that "
			.. "rolls your wits or less on the d12 opens a passage there, for everyone.",
		"Stepping into an unexplored room turns up a tile, with its entry mark toward you. If the mark is "
			.. "red, you also turn up a room card. That happens only this once. A wall on either tile blocks the way "
			.. "between two rooms.",
		"Drinking a potion or using a ring does not take your turn.",
	},
	{
		"Room cards",
		"A trap is tested against a stat, on the d12. Valuables, equipment and hidden passages are yours to "
			.. "keep. A corridor lets you act again.",
		"A door lets you go only back, until you try it and the sun die shows a sun or a cloud.",
		"A fence shuts you in until you climb it: 7 or less on the d12, or for a hard fence 3 or less twice "
			.. "running.",
		"Each try takes a turn, but when it works you act again at once.",
	},
	{
		"Monsters",
		"Choose to attack, wait or run. Only then turn up a monster card, which gives its answer. If it flees "
			.. "or ignores you, it is gone. If it bites, you take its harm (the skull) and then must fight, unless "
			.. "you ran. Running takes you back a room, but never into the lair.",
		"In a fight, throw strike (might), dodge (agility) or trick (wits). The sun die picks the monster's "
			.. "throw from its card. Dodge beats strike, strike beats trick, and trick beats dodge. The winning "
			.. "throw adds 3.",
		"If your stat then beats its power (the sword), it loses 1 health. If it is less, you take its harm. "
			.. "In a tie both lose 1. Fight on, or take its harm and run. Some slain monsters are trophies, which "
			.. "add 1 to a stat.",
	},
	{
		"The dragon",
		"The lair lies at random in the inner 9 by 9. Each column and row there has a marker, face down. "
			.. "Exploring a room turns over the markers of its column and its row. Where both show the dragon's "
			.. "fire, that room is the lair.",
		"On entering it, and on each turn that you stay, take a treasure and draw a dragon card. One of the 8 "
			.. "wakes it. Drawn cards stay out until the lair is empty of heroes, so the risk grows.",
		"Waking catches everyone inside. Each drops all loot, takes a d12 of wounds, and flees to the room "
			.. "that they came from. The dropped treasure goes back into the pile.",
	},
	{
		"Options",
		"Fights between players: attack a hero in your room or an open one next to it, outside the lair. Both "
			.. "throw in secret, once. The lower total takes 3 wounds, and in a tie both take 1.",
		"Simultaneous moves: all plan an action in secret. The d12, counted round the table, says whose is "
			.. "carried out first. A plan that has become impossible is lost.",
		"Rewards for fights (usually on): a slain monster pays the gold on its card, and a duel's winner "
			.. "takes the loser's best loot card.",
		"Fences get easier (usually on): each failed try adds 2 to the roll allowed.",
		"No death on the first turn (usually on): a wound that would kill you in round 1 is ignored.",
	},
	{
		"On paper",
		"You need a d12, and a d6 for the sun die: 1 or 2 is a sun, 3 or 4 a cloud, and 5 or 6 a moon.",
		"Sort the cards by their colour, and shuffle each pile and the tiles. Deal each player a hero, a "
			.. "health track and perhaps a ring, and stand their figures on different gates. Put the sun on round 1.",
		"Shuffle 1 fire marker with 8 blank ones, and lay them face down along the top. Do the same down the "
			.. "side.",
		"Coins are worth 10, for rewards. Use the throw tiles for duels, and write simultaneous plans down. "
			.. "When a pile is spent, shuffle its discards.",
	},
}
