--!strict
-- What the title and the ending share.
local look = require("./look")

local front = {}

function front.show_wood()
	levels.play(levels.list()[1], { listens = false })
end

-- Darkens the right side, where the menu is, and leaves the sunrise alone.
function front.shade()
	local size = screens.size()
	local fade: DrawGradient = { from = draw.fade(look.shade, 0), to = "#08120fd8", angle = 0 }
	draw.rect(size.x * 0.5, 0, size.x * 0.5 + 1, size.y, { fill = fade })
end

return front
