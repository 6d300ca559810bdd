--!strict
local paint = require("../lib/paint")

return kind({
	help = "Shut until the thief walks into it with a key, which it uses up.",
	sprite = "door",
	body = { solid = true },

	on_touch = function(self: Door, other: Entity)
		if other.is_player and self.solid and carry.keys > 0 then
			carry.keys -= 1
			self.solid = false
			sound.play("door")
		end
	end,

	draw = function(self: Door)
		paint.doorway(self, "door", not self.solid)
	end,
})
