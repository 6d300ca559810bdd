--!strict
local dimensions = require("@kit/dimensions")

return dimensions({ "red", "green", "blue" }, { cycles = true, jammer = "fog" })
