--!strict
local upgrades = require("../lib/upgrades")

return upgrades.kind("battery", "The light takes 0.3 less energy a step.")
