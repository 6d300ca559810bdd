--!strict
local memory = require("../lib/memory")

local function pull(self: Lever, animation: string)
	self.pulled = true
	self:animate(animation)
	local gate = self.gate
	if gate then
		gate.solid = false
		gate:animate(animation)
	end
end

return kind({
	help = "Raises a gate for good. Its name must be the only such in the level. Stand it on a plinth.",
	model = "models/lever.model",
	size = { 1.6, 1.6, 1.3 },
	fields = { gate = { type = "object" }, pulled = { default = false } },

	on_start = function(self: Lever)
		if memory.has(self) then
			pull(self, "opened")
		end
	end,

	on_enter = function(self: Lever, other: Entity)
		if other.is_player and not self.pulled then
			pull(self, "open")
			memory.keep(self)
			sound.play("gate")
			effects.rumble(0.5, 0.8)
			game.emit("raised")
		end
	end,
})
