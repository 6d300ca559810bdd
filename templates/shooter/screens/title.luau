--!strict
local look = require("../lib/look")
local title = require("@kit/screens/title")

return title({ look = look, logo = "art/cog.svg", music = "works" })
