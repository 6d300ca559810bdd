--!strict
-- In place of dying, the player goes back to the last object of the kind "checkpoint" that it touched.

local function go_back(self: any): boolean
	local checkpoint: Entity? = self.checkpoint
	if checkpoint then
		local raised = (self.size.y - checkpoint.size.y) / 2
		self.position, self.velocity = checkpoint.position - vector.create(0, raised), vector.zero
		game.emit("went back", self.position)
	end
	return checkpoint ~= nil
end

return {
	name = "checkpoints",
	help = "Goes back to the last checkpoint in place of dying.",
	fields = { checkpoint = { type = "object", help = "Kept by the move." } },

	on_enter = function(self: any, other: Entity)
		local last: Entity? = self.checkpoint
		if other.kind == "checkpoint" and other ~= last then
			if last then
				last:animate(nil)
			end
			other:animate("lit")
			self.checkpoint = other
		end
	end,

	on_hurt = go_back,

	on_tick = function(self: any): boolean
		local _, corner = game.bounds()
		return self.position.y > corner.y and go_back(self)
	end,
}
