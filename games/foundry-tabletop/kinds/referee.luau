--!strict
local referee = require("@kit/table/referee")
local rules = require("../rules")

return referee(rules)
