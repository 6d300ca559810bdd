--!strict
local look = require("../lib/look")
local ending = require("@kit/screens/ending")

return ending({ look = look, logo = "art/cog.svg", text = words("You flew clear. Thank you for playing.") })
