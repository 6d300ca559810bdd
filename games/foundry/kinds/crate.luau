--!strict
local join = require("@kit/join")
local loose = require("@kit/loose")

local own: Kind = {
	help = "Can be pushed about, or shoved by a shot.",
	model = "models/crate.model",
	size = { 1.2, 1.2 },
	-- It does no harm. The search would otherwise take it for something to fetch.
	hazard = {},
}

return kind(join({ loose.part(), own }))
