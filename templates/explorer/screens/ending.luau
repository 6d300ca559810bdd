--!strict
local look = require("../lib/look")
local ending = require("@kit/screens/ending")

return ending({ look = look, logo = "art/key.svg", text = words("You found the way. Thank you for playing.") })
