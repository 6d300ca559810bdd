--!strict
local watch = require("../lib/watch")

return kind({
	help = "A loose floorboard. Guards hear it creak, however softly it is trodden.",
	sprite = "board",
	body = { size = { 0.6, 0.6 } },

	on_enter = function(self: Board, other: Entity)
		if other.is_player then
			sound.play("creak")
			effects.burst("dust", self.position)
			watch.noise(self.position, 6)
		end
	end,
})
