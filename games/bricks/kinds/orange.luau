--!strict
local brick = require("../lib/brick")

return kind(brick.glass("art/orange.svg", "#ff9f45"))
