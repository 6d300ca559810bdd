--!strict
local look = require("../lib/look")
local ending = require("@kit/screens/ending")

return ending({ look = look, logo = "player", text = words("The fox is home. Thank you for playing.") })
