--!strict
-- The legal moves as widgets: glowing spots on the board, and buttons at its side.
local ui = require("@kit/ui")

export type Choice = { move: string, label: string, help: string?, at: vector?, radius: number? }
-- The moves at one place. Its `id` is the move, if it has only one.
export type Spot = { id: string, at: vector, radius: number, choices: { Choice } }

local BUTTON_HEIGHT, GAP = 40, 6

local choices = {}

function choices.sort(shown: any, describe: any): ({ Spot }, { Choice })
	local spots: { Spot }, buttons: { Choice }, by_place: { [string]: Spot } = {}, {}, {}
	local listed: { [string]: boolean } = {}
	for _, move in shown.moves do
		-- Two copies of a card give one move twice.
		if listed[move] then
			continue
		end
		listed[move] = true
		local choice: Choice = table.clone(describe(move, shown.view) :: Choice)
		choice.move = move
		assert(choice.label, `the match screen's "describe" gives no label for the move "{move}"`)
		local at = choice.at
		if not at then
			table.insert(buttons, choice)
			continue
		end
		local place = `spot {math.round(at.x)} {math.round(at.y)}`
		if by_place[place] then
			by_place[place].id = place
		else
			by_place[place] = { id = move, at = at, radius = choice.radius or 22, choices = {} }
			table.insert(spots, by_place[place])
		end
		table.insert(by_place[place].choices, choice)
	end
	return spots, buttons
end

function choices.spot(spot: Spot, look: any, on_press: () -> ()): any
	local function paint(x: number, y: number, width: number, _: number, state: any)
		local radius = width / 2
		local pulse = 0.5 + 0.5 * math.sin(draw.time() * 4)
		x, y = x + radius, y + radius
		draw.circle(x, y, radius, { fill = draw.fade(look.accent, 0.1 + 0.1 * pulse + 0.3 * state.glow) })
		draw.circle(x, y, radius + state.glow * 2, { stroke = "#00000080", width = 5 })
		draw.circle(x, y, radius + state.glow * 2, { stroke = draw.mix(look.accent, "#ffffff", pulse * 0.5), width = 2.5 })
	end
	local side = spot.radius * 2
	return ui.button("", on_press, { id = spot.id, at = spot.at, round = true, width = side, height = side, draw = paint })
end

function choices.button(choice: Choice, play: (string) -> ()): any
	return ui.button(choice.label, function()
		play(choice.move)
	end, { id = choice.move, height = BUTTON_HEIGHT, size = 18 })
end

-- A list of these buttons that is at most so high, and its height.
function choices.list(buttons: { any }, most: number): (any, number)
	local list: any = table.clone(buttons)
	list.id, list.gap, list.padding = "moves", GAP, 4
	list.height = math.min(most, #buttons * (BUTTON_HEIGHT + GAP) - GAP + 8)
	return ui.list(list), list.height
end

-- What a move does, in a bubble beside `at`, within the board's box.
function choices.explain(label: string, help: string?, at: vector, clearance: number, look: any)
	local title: DrawText = { size = 18, bold = true, color = look.text, wrap = 300, font = look.font }
	local body: DrawText = { size = 16, color = look.muted, wrap = 300, font = look.font }
	local width, height = draw.measure(label, title)
	local help_width, help_height = 0, 0
	if help then
		help_width, help_height = draw.measure(help, body)
	end
	local wide, tall = math.max(width, help_width) + 24, height + help_height + 16
	local x, y = math.clamp(at.x - wide / 2, 6, 934 - wide), at.y - clearance - 10 - tall
	y = if y < 6 then at.y + clearance + 10 else y
	draw.rect(x, y + 4, wide, tall, { fill = "#00000070", radius = 10, blur = 12 })
	draw.rect(x, y, wide, tall, { fill = look.panel, radius = 10, stroke = draw.fade(look.accent, 0.7), width = 1.5 })
	draw.text(label, x + 12, y + 8, title)
	if help then
		draw.text(help, x + 12, y + 8 + height, body)
	end
end

return choices
