--!strict
local lobby = require("@kit/screens/lobby")
local look = require("../lib/look")

return lobby({ look = look, heading = words("Battle"), bots = true, talk = "talk", remember = "name" })
