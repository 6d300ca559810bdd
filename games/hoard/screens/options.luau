--!strict
local look = require("../paint/look")
local options = require("@kit/screens/options")

return options({ look = look })
