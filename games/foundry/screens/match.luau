--!strict
local bot = require("../lib/bot")
local look = require("../lib/look")
local match = require("@kit/screens/match")

return match({ look = look, talk = "talk", bot = bot })
