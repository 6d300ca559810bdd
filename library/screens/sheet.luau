--!strict
-- What the ready-made screens share: a backdrop, and a panel with a heading and a way back.
local new_look = require("@kit/look")
local ui = require("@kit/ui")

type Look = { [string]: any }

local sheet = {}

-- The options that a ready-made screen was given, which may be `look` and those that are `known`.
function sheet.options(given: { [string]: any }?, known: { string }): { [string]: any }
	local options = table.clone(given or {} :: { [string]: any })
	for name in options do
		if name ~= "look" and not table.find(known, name) then
			error(`this screen has no option "{name}"; it takes look, {table.concat(known, ", ")}`, 3)
		end
	end
	options.look = options.look or new_look()
	return options
end

function sheet.fill(style: DrawStyle)
	local corner, size = screens.corner(), screens.size()
	draw.rect(corner.x - 1, corner.y - 1, size.x + 2, size.y + 2, style)
end

-- Soft lights that drift up a gradient, unless the look draws its own.
function sheet.backdrop(look: Look)
	if type(look.backdrop) == "function" then
		(look.backdrop :: any)()
		return
	end
	sheet.fill({ fill = { from = look.backdrop[1], to = look.backdrop[2] } })
	local corner, size = screens.corner(), screens.size()
	for light = 1, 22 do
		local near = draw.random(light, 1)
		local radius = 6 + 54 * near * near
		local y = (draw.random(light, 2) - game.time() * (0.006 + 0.014 * near)) % 1 * (size.y + 200) - 100
		local x = draw.random(light, 3) * size.x + math.sin(game.time() * 0.3 + light) * 24
		local color = draw.fade(if light % 3 == 0 then look.accent else look.text, 0.11 - 0.07 * near)
		draw.circle(corner.x + x, corner.y + y, radius, { fill = color, blur = radius * 0.35 })
	end
end

function sheet.close()
	screens.pop()
end

function sheet.back_button(): any
	return ui.button(words("Back"), sheet.close, { id = "back", width = 240 })
end

-- A button that opens a screen, or nothing if the game lacks that screen.
function sheet.opener(label: string, name: string): any
	return screens.exists(name) and ui.button(label, function()
		screens.push(name)
	end, { id = name })
end

-- A screen with `body(self)` between a heading and a Back button. `more` adds to its declaration.
function sheet.screen(look: Look, heading: string, width: number, body: (any) -> any, more: { [string]: any }?): ScreenDeclaration
	local declaration = table.clone(more or {} :: { [string]: any })
	declaration.look, declaration.on_back = look, sheet.close
	function declaration.draw()
		sheet.backdrop(look)
	end
	function declaration.view(self: any): any
		local panel = ui.column({ ui.heading(words(heading)), body(self), sheet.back_button(), panel = true, padding = 26 })
		local hints = ui.hints({ { "menu:accept", words("Choose") }, { "menu:back", words("Back") } })
		return ui.column({ panel, hints, width = width, gap = 12 })
	end
	return ui.screen(declaration)
end

return sheet
