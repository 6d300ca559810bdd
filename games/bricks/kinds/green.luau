--!strict
local brick = require("../lib/brick")

return kind(brick.glass("art/green.svg", "#5fd68a"))
