--!strict
local doors = require("@kit/doors")
local join = require("@kit/join")

local own: Kind = {
	help = "Leads to another level, for a player with enough keys.",
	model = "models/door.model",
	size = { 2.6, 3 },
	fields = { sign = { default = "", help = "Written above it." } },

	draw = function(self: Door, _: number, height: number)
		local player: any = game.player()
		local up = if player and player.turned > 90 then 1 else -1
		draw.body()
		draw.model(if doors.is_open(self) then "models/lit.model" else "models/unlit.model", { at = vector.create(0, up * 1.95, -1.2) })
		if self.sign ~= "" then
			local style: DrawText = { size = 12, bold = true, color = "paper", align = "centre", valign = "middle" }
			local width = draw.measure(words(self.sign), style) + 18
			draw.rect(-width / 2, -height / 2 - 46, width, 20, { fill = "#1c1816e0", stroke = "brass", radius = 3 })
			draw.text(words(self.sign), 0, -height / 2 - 36, style)
		end
	end,
}

return kind(join({ doors.part({ icon = "art/key.svg", sound = "door", refusal = "locked", turns = true }), own }))
