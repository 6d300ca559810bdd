--!strict
local look = require("../lib/look")
local loading = require("@kit/screens/loading")

return loading({ look = look, logo = "player", animation = "run" })
