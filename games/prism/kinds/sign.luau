--!strict
local prompts = require("@kit/prompts")

return kind({
	help = "Shows a picture, and its words while the player is near.",
	sprite = "sign",
	size = { 2, 2.5 },
	fields = {
		picture = { type = "texture", default = "art/signs/jump.svg" },
		says = { default = "" },
		buttons = { type = "choices", options = { "left", "right", "jump", "red", "green", "blue", "previous", "next" } },
	},
	body = { mask = 0 },

	draw = function(self: Sign)
		draw.body()
		if self.picture ~= "" then
			draw.image(self.picture, -28, -33, { width = 56, height = 40 })
		end
		for position, button in self.buttons do
			local key = prompts.keys(button)[1]
			if key then
				local x = (position - (#self.buttons + 1) / 2) * 30 - prompts.key_width(key, 24) / 2
				prompts.draw_key(key, x, -64 + math.sin(draw.time() * 3) * 2, 24)
			end
		end
	end,
})
