--!strict
-- The two seats, and the turns that the explorer has.
return { EXPLORER = 1, FACTORY = 2, HOURS = 36 }
