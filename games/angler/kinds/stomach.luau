--!strict
local upgrades = require("../lib/upgrades")

return upgrades.kind("stomach", "Hunger comes more slowly.")
