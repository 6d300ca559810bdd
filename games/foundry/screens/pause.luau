--!strict
local look = require("../lib/look")
local pause = require("@kit/screens/pause")

return pause({ look = look })
