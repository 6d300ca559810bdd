--!strict
-- Draws the game in play.
local cake = require("./cake")
local sky = require("./sky")
local tower = require("./tower")

local HEIGHT = tower.LAYER_HEIGHT
-- The plate's y at the start, and how many layers it takes before the view rises.
local PLATE, LAYERS_IN_VIEW = 570, 5
-- In pixels a second squared.
local GRAVITY = 2200

local function falling(piece: { [string]: any }, age: number)
	local y = (0.5 - piece.number) * HEIGHT
	draw.particles("crumbs", piece.x - piece.side * piece.width / 2, y, { age = age, seed = piece.number })
	draw.push({ x = piece.x + piece.side * age * 110, y = y + GRAVITY * age * age / 2, angle = piece.side * age * 150 })
	cake.layer(0, HEIGHT / 2, piece.width, piece.number)
	draw.pop()
end

return function(self: PlayScreen)
	local now, count = screens.age(), #self.layers
	local top, since = self.layers[count], now - self.landed_at
	local climbed = draw.tween("climbed", math.max(0, count - LAYERS_IN_VIEW) * HEIGHT, 0.5)
	sky(climbed, PLATE + 72)

	draw.push({ x = 360, y = PLATE + climbed })
	cake.stand()
	for number = math.max(1, count - screens.size().y // HEIGHT - 2), count do
		-- A landing sends a wobble down the cake.
		local wave = since * 14 - (count - number)
		local squash = if wave > 0 and wave < math.pi then math.sin(wave) * 0.12 / (count - number + 1) else 0
		draw.push({ x = self.layers[number].x, y = (1 - number) * HEIGHT, scale = vector.create(1 + squash / 3, 1 - squash) })
		cake.layer(0, 0, self.layers[number].width, number)
		draw.pop()
	end
	if self.streak > 0 and since < 1 then
		for side = -1, 1, 2 do
			draw.particles("sprinkles", top.x + side * top.width / 2, -count * HEIGHT, { age = since, seed = count + side, angle = side * 30 })
		end
	end
	if self.falling.at and now - self.falling.at < 2 then
		falling(self.falling, now - self.falling.at)
	end

	local slid = now - self.slid_from
	if self.ended == "no" and slid >= 0 then
		local x, y = tower.slide(count, slid), -count * HEIGHT - 6
		draw.push({ opacity = math.min(1, slid * 8) })
		cake.layer(x, y, top.width, count + 1)
		local mood = if self.streak > 0 and since < 0.8 then "happy" elseif top.width < 80 then "worried" else "idle"
		cake.cherry(x, y - HEIGHT, mood, draw.tween("lean", math.sign(x - tower.slide(count, slid + 0.01)) * 12, 0.3, "out_back"))
		draw.pop()
	else
		cake.cherry(top.x, -count * HEIGHT, if self.ended == "time" then "happy" else "worried", 0)
	end
	draw.pop()
end
