--!strict
local look = require("../lib/look")
local options = require("@kit/screens/options")

return options({ look = look })
