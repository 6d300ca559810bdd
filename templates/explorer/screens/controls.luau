--!strict
local look = require("../lib/look")
local rebinding = require("@kit/screens/controls")

return rebinding({ look = look })
