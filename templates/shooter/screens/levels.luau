--!strict
local look = require("../lib/look")
local level_select = require("@kit/screens/levels")

return level_select({ look = look })
