--!strict
-- The score, the clock, the lives and the first lesson.
local look = require("./look")
local prompts = require("@kit/prompts")

local function lettered(text: string | number, y: number, size: number, color: string)
	draw.text(text, 360, y + size / 16, { size = size, bold = true, align = "centre", valign = "middle", color = "#4a1f3ab0" })
	draw.text(text, 360, y, { size = size, bold = true, align = "centre", valign = "middle", color = color })
end

return function(self: PlayScreen, seconds: number, lives: number)
	if not screens.on_top() then
		return
	end
	local top, since = screens.corner().y, screens.age() - self.landed_at
	lettered(#self.layers - 1, top + 78, if since < 0.1 then 104 else 92, look.text)
	if self.streak > 0 and since < 0.9 then
		lettered(if self.streak > 1 then words("Perfect × {count}", { count = self.streak }) else words("Perfect!"), top + 155, 32, look.accent)
	elseif (scores.best(self.mode) or 0) > 0 then
		draw.rect(290, top + 133, 140, 34, { fill = draw.fade(look.panel, 0.85), radius = 17 })
		lettered(words("Best: {score}", { score = scores.best(self.mode) }), top + 150, 22, look.text)
	end

	if self.mode == "timed" then
		local left = self.ticks_left / 60
		local color = if left <= 10 then "#ff7a7a" else look.accent
		draw.circle(200, top + 78, 44, draw.fade(look.panel, 0.85))
		draw.arc(200, top + 78, 39, -90, -90 + 360 * left / seconds, { stroke = color, width = 7 })
		draw.text(math.ceil(left), 200, top + 78, { size = 30, bold = true, align = "centre", valign = "middle" })
		for life = 1, lives do
			local opacity = draw.tween(`life {life}`, if life <= self.lives then 1 else 0.22, 0.4)
			draw.sprite("cherry", 440 + life * 46, top + 70, { height = 60, time = 0, opacity = opacity })
		end
	end

	if #self.layers < 4 then
		if controls.device() == "touch" then
			lettered(words("Tap to drop the layer"), top + 215, 28, look.text)
		else
			prompts.draw_line({ { "drop", words("Drop the layer") }, { "menu:pause", words("Pause") } }, 360, top + 215, 34, look.text, look.panel)
		end
	end
end
