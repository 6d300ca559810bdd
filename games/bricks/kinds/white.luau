--!strict
local brick = require("../lib/brick")

return kind(brick.glass("art/white.svg", "#eef4ff"))
