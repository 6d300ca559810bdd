--!strict
-- Draws the fish at a stage, facing right, for the level and for the menus.

local SPRITES = { "fry", "lamplighter", "hunter", "queen" }
local HALO: DrawStyle = { fill = { from = "#ffe9a0d0", to = "#ffb84000", radial = true } }

local portrait = { BULB = vector.create(60, -47) }

-- `glow` is from 0 to 1.
function portrait.draw(stage: number, glow: number, gapes: boolean?)
	draw.sprite(SPRITES[stage], 0, 0, { animation = if gapes then "gape" else "idle" })
	if stage > 1 then
		local bulb = portrait.BULB
		draw.circle(bulb.x, bulb.y, 7.5, draw.fade("#39406a", 0.85 * (1 - glow)))
		draw.push({ blend = "add", opacity = glow })
		draw.circle(bulb.x, bulb.y, 40 + 3 * math.sin(draw.time() * 5), HALO)
		draw.pop()
	end
end

return portrait
