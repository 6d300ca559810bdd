--!strict
local arena = require("@kit/net/arena")
local guns = require("../lib/guns")
local join = require("@kit/join")
local machine = require("../lib/machine")

local own: Kind = {
	help = "The other machine in Battle, which a start makes.",
	model = machine.MODEL,
	size = { 1.3, 1.3 },

	draw = function(self: Rival)
		machine.draw(self, game.player() or { gravity = 1, turned = 0 }, self.motion, self.aim, "#ff7860")
		draw.circle(0, 0, 32, { stroke = "#ff4a3a90", width = 2 })
		draw.text(self.label, 0, -48, { size = 13, bold = true, color = "#ff9080", align = "centre", valign = "middle" })
	end,
}

return kind(join({ arena.rival(guns.rival, "blast"), own }))
