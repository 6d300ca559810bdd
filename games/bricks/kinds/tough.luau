--!strict
local brick = require("../lib/brick")

return kind({
	help = "A shell, which takes several hits.",
	sprite = "tough",
	fields = { hits = { type = "integer", default = 3, min = 0, max = 9 } },

	on_signal = function(self: Tough, name: string)
		self.hits = if name == "burn" then 0 else self.hits - 1
		if self.hits == 0 then
			brick.shatter(self, "#ffd9df", 50)
		else
			self:animate(if self.hits == 1 then "split" else "cracked")
			sound.play("knock", { at = self.position, pitch = 1.5 })
		end
	end,
})
