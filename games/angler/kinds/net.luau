--!strict
return kind({
	help = "Bars a gap five cells high. From the third stage on the fish bites through it.",
	sprite = "net",
	size = { 1, 5 },
	sounds = { remove = "tear" },
	body = { solid = true },

	on_touch = function(self: Net)
		if carry.stage >= 3 then
			effects.burst("crumbs", self.position, { tint = "#e3c68a" })
			self:remove()
		end
	end,
})
