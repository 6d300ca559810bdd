--!strict
local brick = require("../lib/brick")

return kind(brick.glass("art/red.svg", "#f2545b"))
