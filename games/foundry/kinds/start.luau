--!strict
local arena = require("@kit/net/arena")
local guns = require("../lib/guns")
local join = require("@kit/join")

local own: Kind = { help = "Where a machine starts in Battle.", size = { 1.3, 1.3 }, draw = function() end }

return kind(join({ arena.start("rival", guns.crank, "blast"), own }))
