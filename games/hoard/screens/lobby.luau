--!strict
local lobby = require("@kit/screens/lobby")
local look = require("../paint/look")

return lobby({ look = look, bots = true })
