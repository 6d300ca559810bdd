--!strict
local brick = require("../lib/brick")

return kind(brick.glass("art/violet.svg", "#b58cff"))
