--!strict
local brick = require("../lib/brick")

return kind(brick.glass("art/yellow.svg", "#ffd95a"))
