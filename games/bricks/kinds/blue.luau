--!strict
local brick = require("../lib/brick")

return kind(brick.glass("art/blue.svg", "#4fb3ff"))
