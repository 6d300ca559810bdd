--!strict
local upgrades = require("../lib/upgrades")

return upgrades.kind("fins", "The fish swims faster.")
