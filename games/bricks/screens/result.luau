--!strict
local look = require("../lib/look")
local result = require("@kit/screens/result")

return result({ look = look })
