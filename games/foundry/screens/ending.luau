--!strict
local ending = require("@kit/screens/ending")
local look = require("../lib/look")

return ending({ look = look, music = "theme", text = words("The furnace is cold, and everyone is going home.") })
