--!strict
local doors = require("@kit/doors")
local join = require("@kit/join")

local own: Kind = {
	help = "Entering it finishes the level.",
	model = "models/door.model",

	-- The model is 3 high, and is fitted to the box.
	draw = function(self: Door)
		draw.model("models/door.model", { at = vector.create(0, self.size.y / 2), scale = self.size.y / 3 })
	end,
}

return kind(join({ doors.part({ icon = "art/key.svg", sound = "door", refusal = "locked" }), own }))
