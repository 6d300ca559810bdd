--!strict
local look = require("../lib/look")
local best = require("@kit/screens/scores")

return best({ look = look, boards = { { "endless", words("Endless") }, { "timed", words("Time Attack") } } })
