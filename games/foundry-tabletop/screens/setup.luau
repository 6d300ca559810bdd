--!strict
local look = require("../lib/look")
local rules = require("../rules")
local setup = require("@kit/table/screens/setup")

return setup({ look = look, rules = rules, seats = { "Explorer", "Factory" } })
