--!strict
-- Draws the meal in play.
local croc = require("./croc")
local foods = require("./foods")
local look = require("./look")
local prompts = require("@kit/prompts")

local function lettered(text: string | number, x: number, y: number, size: number, color: string?)
	draw.text(text, x, y, { size = size, bold = true, color = color or look.text, align = "centre", valign = "middle" })
end

-- The food, and over each slot the tooth that it needs there.
local function on_tongue(self: PlayScreen)
	local food, now = foods[self.course], screens.age()
	local left = 1 - self.chews / food.chews
	local arrived = draw.ease("out_back", (now - self.served_at) / 0.35)
	draw.sprite("foods", 640, 322, { animation = food.picture, scale = arrived * if left > 0 then 0.75 + 0.5 * left else 0, angle = math.sin(now * 2) * 5 })
	for slot, tooth in if left > 0 then food.pattern else {} do
		local x, is_right = croc.slot(slot).x, self.teeth[slot] == tooth
		local glow = draw.tween(`right {slot}`, if is_right then look.accent else "#ffffff50", 0.15)
		draw.rect(x - 38, 402, 76, 78, { fill = if is_right then "#35561c" else "#240714d8", stroke = glow, width = 4, radius = 18 })
		if tooth == 0 then
			draw.line(x - 14, 441, x + 14, 441, "#ffffffa0", 6)
		else
			croc.tooth(tooth, x, 440, 58)
		end
	end
end

local function panels(self: PlayScreen)
	local food = foods[self.course]
	draw.rect(20, 20, 196, 250, { fill = look.panel, radius = 22 })
	lettered(words(food.name), 118, 54, 26)
	local share = self.ticks_left / 60 / self.patience
	draw.circle(118, 146, 58, { stroke = look.button, width = 12 })
	draw.arc(118, 146, 58, -90, -90 + 360 * share, { stroke = if share < 0.3 then "#ff7a6b" else look.accent, width = 12 })
	lettered(math.ceil(self.ticks_left / 60), 118, 146, 42)
	lettered(words("Bites: {count}", { count = food.chews - self.chews }), 118, 236, 26, look.accent)

	draw.rect(1064, 20, 196, 190, { fill = look.panel, radius = 22 })
	lettered(self.score, 1162, 62, 44, look.accent)
	lettered(words("Food {number} of {all}", { number = self.course, all = #foods }), 1162, 110, 20, look.muted)
	for life = 1, 3 do
		draw.sprite("teeth", 1058 + life * 52, 166, { animation = if life > 3 - self.aches then "aching" else "molar", height = 48 })
	end
end

local function lesson(self: PlayScreen)
	local is_set = table.concat(self.teeth) == table.concat(foods[self.course].pattern)
	if self.demonstration then
		draw.rect(400, 656, 480, 52, { fill = look.panel, radius = 22 })
		lettered(if settings.cabinet then words("Bite to play!") else words("Press any key to play"), 640, 682, 28, look.accent)
	elseif settings.cabinet or controls.device() == "touch" then
		draw.rect(340, 656, 600, 52, { fill = look.panel, radius = 22 })
		local bite = if settings.cabinet then words("Now shut the jaw, and listen!") else words("Now touch the food to bite!")
		lettered(if is_set then bite else words("Give each slot the tooth shown above it"), 640, 682, 26)
	else
		local hints = { { "menu:left", "menu:right", words("Slot") }, { "menu:up", "menu:down", words("Match the tooth above") } }
		prompts.draw_line(if is_set then { { "jaw", words("Bite, and listen!") } } else hints, 640, 682, 36, look.text, look.panel)
	end
end

return function(self: PlayScreen)
	local now = screens.age()
	local hurt, chewed = now - self.hurt_at, now - self.chewed_at
	look.backdrop()
	draw.push({ x = if hurt < 0.4 then math.sin(hurt * 70) * 14 * (1 - hurt / 0.4) else 0 })
	local mood = if hurt < 1.2 or self.aches >= 3 then "hurt" elseif chewed < 0.9 then "happy" else "idle"
	local shut = draw.tween("shut", if self.is_shut then 1 else 0, if self.is_shut then 0.07 else 0.2)
	croc.draw(self.teeth, shut, mood, function()
		draw.push({ opacity = math.clamp(1 - shut * 2, 0, 1) })
		on_tongue(self)
		draw.pop()
	end)
	if not settings.cabinet and shut < 0.5 then
		local at = draw.tween("slot", croc.slot(self.slot), 0.1)
		draw.rect(at.x - 50, at.y - 58, 100, 122, { stroke = "#ffffffe0", width = 4, radius = 24 })
	end
	for side = -1, if chewed < 1 then 1 else -2, 2 do
		local color = foods[if self.chews > 0 then self.course else math.max(1, self.course - 1)].color
		draw.particles("bits", 640 + side * 330, 540, { age = chewed, seed = self.score + side, angle = side * 45, tint = color })
	end
	draw.pop()
	panels(self)
	if screens.on_top() and (self.course <= 2 or self.demonstration) then
		lesson(self)
	end
end
