--!strict
-- The colours, the buttons and the backdrop of every menu.
local look = require("@kit/look")

local COLORS = { "red", "green", "blue" }

-- From far to near, with the pixels that each drifts in a second.
local SCENERY = {
	{ path = "art/sky.svg", speed = 1 },
	{ path = "art/summit_far.svg", speed = 4 },
	{ path = "art/summit_near.svg", speed = 10 },
}

local function backdrop()
	local size = screens.size()
	local scale = size.y / 600
	draw.push({ scale = scale })
	for _, layer in SCENERY do
		local scroll = vector.create(-game.time() * layer.speed - 520, 0)
		draw.image(layer.path, 0, -150, { width = size.x / scale, height = 900, tiled = true, scroll = scroll })
	end
	draw.pop()
	draw.rect(0, 0, size.x, size.y, { fill = { from = "#0d0f1e70", to = "#0d0f1e40" } })
end

-- A cut stone, which lights up and casts the three colours.
local function draw_button(x: number, y: number, width: number, height: number, state: any)
	local cut, right, bottom = 12, x + width, y + height
	local corners = {
		vector.create(x + cut, y),
		vector.create(right, y),
		vector.create(right, bottom - cut),
		vector.create(right - cut, bottom),
		vector.create(x, bottom),
		vector.create(x, y + cut),
	}
	local face = draw.mix("#1f2342e8", if state.pressed then "#cfc9bd" else "white", state.glow)
	draw.polygon(corners, { fill = face, stroke = draw.mix("#565c92", "#ffffff", state.glow), width = 1.5 })
	if state.glow > 0 then
		local third = (width - cut) / 3 * state.glow
		for position, color in COLORS do
			draw.rect(x + third * (position - 1), bottom - 4, third, 5, color)
		end
	end
end

return look({
	text = "#f4efe4",
	muted = "#a6abd2",
	accent = "#f4efe4",
	on_accent = "#14162c",
	panel = "#101226e8",
	button = "#2a2f58",
	radius = 5,
	height = 52,
	backdrop = backdrop,
	draw_button = draw_button,
	sounds = { move = "menu_move", accept = "menu_accept", back = "menu_back" },
})
