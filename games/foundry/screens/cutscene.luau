--!strict
local cutscene = require("@kit/screens/cutscene")
local look = require("../lib/look")

return cutscene({ look = look })
