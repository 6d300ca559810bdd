--!strict
local paint = require("../lib/paint")

return kind({
	help = "The way out, once no moonstone is left.",
	sprite = "hatch",
	goal = true,
	body = { size = { 0.6, 0.6 } },

	on_touch = function(_: Hatch, other: Entity)
		if other.is_player and #game.find("moonstone") == 0 then
			game.finish()
		end
	end,

	draw = function()
		draw.body()
		if #game.find("moonstone") == 0 then
			paint.ripple(1.2, draw.time() % 1)
			paint.light(260, "green")
		end
	end,
})
