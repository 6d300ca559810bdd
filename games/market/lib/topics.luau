--!strict
-- The rules as players read them, on screen and in print.
return {
	{
		"The aim",
		"Build stalls in the town's lanes, and bring rich visitors past them. The most points win, and a tie "
			.. "is shared.",
		"Lanes join eleven squares, and enclose three-sided districts. Each space of a lane shows its value.",
		"Everyone starts with 10 points and the markers 2, 3 and 4, and with 30 stalls for two players, 20 for "
			.. "three or 16 for four. The constable starts in a district drawn by lot, and all the visitors but the "
			.. "Queen in the bag.",
	},
	{
		"A turn",
		"Turn over one of your markers, and take that many actions. Once all three are used, they all come back.",
		"Each action places a stall or a visitor. You must use them all, as long as you can place a stall.",
		"A stall goes on one of the three lanes around the constable's district. A lane fills from its ends: "
			.. "take the first free space from either one.",
		"A visitor is drawn blind from the bag, which has five commoners and five nobles, and goes on any free "
			.. "square. When only one square is free, the ruler, the Queen, takes it at once.",
	},
	{
		"The constable",
		"Walk him from district to district as you like during your turn: before, between or after your "
			.. "actions. That takes no action, but each lane that he crosses may cost a toll.",
		"If you alone have the most stalls in the lane, it is free. If it is empty, you pay 1 to the town. "
			.. "Otherwise you pay 1 to each other player who has the most stalls there. Your score may fall below 0.",
		"Between two actions he never returns to a district, and while you must still build he only goes where "
			.. "he can reach a free space that way.",
	},
	{
		"Scoring a lane",
		"A lane scores once, as soon as it is full and has a visitor at both ends. Each player there scores "
			.. "the values of their own stalls, multiplied:",
		"×1  two commoners\n×2  a commoner and a noble\n×3  two nobles\n×3  the ruler and a commoner\n×4  the "
			.. "ruler and a noble",
		"So stalls on a 3 and a 1, between a commoner and a noble, score (3 + 1) × 2 = 8. A lane that is "
			.. "unfinished at the end scores nothing.",
		"On screen, a gold tag shows what a lane will pay, and a lane that has paid turns dark.",
	},
	{
		"Scoring a district",
		"In place of turning over a marker, you may leave your unused 2 or 4 in any district that has no "
			.. "marker yet and a stall of yours beside it. You take no actions in that turn.",
		"Score the values of your own stalls on its three lanes at once, times 2 or times 4. The lanes need "
			.. "not be full, and still score as usual.",
		"Take the top marker of the neutral pile in its place, as already used. The pile runs 3, 3, 2, 2, 1, "
			.. "1, 1, 1, so it pays to be early. A neutral marker can never be left.",
	},
	{
		"The end",
		"When someone places their last stall, the round is finished, so that everyone has had as many turns.",
	},
	{
		"Options",
		"Play until every lane is full: nobody runs out of stalls, and the round in which the last space is "
			.. "taken is the last.",
		"Higher tolls: every toll is 2 in place of 1.",
	},
}
