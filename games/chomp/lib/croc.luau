--!strict
-- The crocodile from the front, in a box of 1280 x 720.

local TYPES = { "fang", "molar", "blade" }
-- How far the upper jaw comes down.
local GAPE = 292

local croc = { SLOTS = 6, TYPES = #TYPES }

-- The middle of a tooth. The row curves with the gum.
function croc.slot(number: number): vector
	local off = number - 3.5
	return vector.create(640 + off * 104, 556 - off * off * 4)
end

function croc.tooth(tooth: number, x: number, y: number, height: number)
	if tooth == 0 then
		draw.ellipse(x, y + height * 0.36, height * 0.3, height * 0.11, "#4a1024")
	else
		draw.sprite("teeth", x, y, { animation = TYPES[tooth], height = height })
	end
end

-- `shut` goes from 0 to 1. `inside` draws what lies on the tongue. `mood` is an animation of art/eyes.sprite.
function croc.draw(teeth: { number }, shut: number, mood: string, inside: () -> ())
	local drop = shut * GAPE + math.sin(draw.time() * 1.8) * 3
	draw.image("art/body.svg", 190, 330)
	draw.rect(305, 190 + drop, 670, math.max(0, 440 - drop), { fill = { from = "#2b0818", to = "#8f2242" }, stroke = "#2f7a45", width = 18, radius = 60 })
	draw.image("art/tongue.svg", 430, 440)
	inside()
	draw.image("art/lower_jaw.svg", 240, 520)
	for number, tooth in teeth do
		local at = croc.slot(number)
		croc.tooth(0, at.x, at.y + 4, 104)
		if tooth ~= 0 then
			croc.tooth(tooth, at.x, at.y, 96)
		end
	end
	draw.image("art/upper_jaw.svg", 230, 8 + drop)
	for side = -1, 1, 2 do
		draw.sprite("eyes", 640 + side * 150, 66 + drop, { animation = mood, scale = vector.create(side, 1) })
	end
end

return croc
