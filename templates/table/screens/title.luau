--!strict
local look = require("../lib/look")
local title = require("@kit/table/screens/title")

return title({ look = look, logo = "island" })
