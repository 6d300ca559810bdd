--!strict
local look = require("../paint/look")
local rules = require("../rules")
local setup = require("@kit/table/screens/setup")

return setup({ look = look, rules = rules })
