--!strict
local thing = require("../lib/thing")
local worlds = require("../lib/worlds")

-- In seconds.
local HOLDS, REGROWS = 0.75, 2

return thing({
	help = "A platform that breaks soon after it is stood on, and grows back.",
	sprite = "ice",
	size = { 3, 0.5 },
	fields = { state = { options = { "whole", "cracking", "gone" }, help = "Kept by the script." } },
	body = { platform = true },

	on_touch = function(self: Ice, other: Entity)
		if other.on_ground and other.position.y < self.position.y and self.state == "whole" then
			self.state = "cracking"
			self:after(HOLDS, "break")
			sound.play("crack", { at = self.position })
		end
	end,

	on_timer = function(self: Ice, name: string)
		if name == "break" then
			self.state = "gone"
			self.mask = 0
			self:after(REGROWS, "grow")
			sound.play("shatter", { at = self.position, volume = 0.5, pitch = 1.4 })
			effects.burst("shards", self.position)
		else
			self.state = "whole"
			self.mask = worlds.mask(self.dimensions :: { any })
		end
	end,
})
