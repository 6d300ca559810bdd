--!strict
local look = require("../lib/look")
local rules_screen = require("@kit/table/screens/rules")
local topics = require("../lib/topics")

return rules_screen({ look = look, topics = topics })
