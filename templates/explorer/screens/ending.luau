--!strict
local look = require("../lib/look")
local ending = require("@kit/screens/ending")

return ending({ look = look, logo = "wizard", text = words("The vault is open. Thank you for playing.") })
