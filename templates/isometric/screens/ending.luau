--!strict
local look = require("../lib/look")
local ending = require("@kit/screens/ending")

return ending({ look = look, logo = "picnic", text = words("The basket is full. Thank you for playing.") })
