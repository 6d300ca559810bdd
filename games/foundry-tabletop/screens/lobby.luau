--!strict
local lobby = require("@kit/screens/lobby")
local look = require("../lib/look")

return lobby({ look = look, bots = true })
