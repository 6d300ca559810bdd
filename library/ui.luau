--!strict
-- Widgets for the mouse, touch, keys and a pad. A screen's `view` builds them afresh from its fields whenever asked.
local layout = require("@kit/ui/layout")
local new_look = require("@kit/look")
local painting = require("@kit/ui/painting")
local working = require("@kit/ui/working")

export type Widget = { [any]: any }

local ui = { fit = painting.fit, draw_panel = painting.panel }

local function made(is: string, options: Widget?, own: Widget): Widget
	for name, value in options or {} :: Widget do
		own[name] = value
	end
	own.is = is
	return own
end

-- These hold widgets: { first, second, gap = 8, padding = 16, width = 500, panel = true }.
function ui.column(children: Widget): Widget
	return made("column", children, { holds = true })
end

-- Those with no `width` share what is left.
function ui.row(children: Widget): Widget
	return made("row", children, { holds = true })
end

-- A column that scrolls when it lacks room.
function ui.list(children: Widget): Widget
	return made("list", children, { holds = true })
end

-- Fills the window, and puts each widget at its `anchor`: { 0, 0 } is the top left, and { 1, 1 } the bottom right.
function ui.layers(children: Widget): Widget
	return made("layers", children, { holds = true })
end

function ui.text(text: string, options: Widget?): Widget
	return made("text", options, { label = text })
end

function ui.heading(text: string, options: Widget?): Widget
	return made("text", options, { label = text, heading = true, lines = 1 })
end

-- It fires when the mouse or the finger is let go inside it.
function ui.button(label: string, on_press: () -> (), options: Widget?): Widget
	local button = made("button", options, { label = label, on_press = on_press })
	if button.round then
		button.width = button.width or button.height or 120
		button.height = button.height or button.width
	end
	return button
end

function ui.toggle(label: string, value: boolean, on_change: (boolean) -> (), options: Widget?): Widget
	return made("toggle", options, { label = label, value = value, on_change = on_change })
end

-- From `min` to `max`, which are 0 and 1 unless given. With no `on_change` it is a gauge.
function ui.slider(label: string, value: number, on_change: ((number) -> ())?, options: Widget?): Widget
	return made("slider", options, { label = label, value = value, on_change = on_change })
end

-- `position` is that of the chosen one among `choices`.
function ui.choice(label: string, choices: { string }, position: number, on_change: (number) -> (), options: Widget?): Widget
	return made("choice", options, { label = label, options = choices, value = position, on_change = on_change })
end

function ui.entry(label: string, text: string, on_change: (string) -> (), options: Widget?): Widget
	return made("entry", options, { label = label, value = text, on_change = on_change })
end

-- A sprite's name, or a picture's path.
function ui.picture(name: string, height: number, options: Widget?): Widget
	return made("picture", options, { label = name, height = height })
end

function ui.space(height: number?): Widget
	return made("space", nil, { height = height or 0 })
end

-- A box that `paint` fills.
function ui.canvas(height: number, paint: (x: number, y: number, width: number, height: number) -> (), options: Widget?): Widget
	return made("canvas", options, { height = height, draw = paint })
end

-- A line of button pictures with what each does: { { "jump", words("Jump") }, { "menu:back", words("Back") } }.
function ui.hints(hints: { { string } }, options: Widget?): Widget
	return made("hints", options, { height = 40, hints = hints })
end

local function first_of(given: any, own: any): any
	return if given == nil then own else given
end

-- Takes all that `screen` does, and `look`, `view`, `on_back` and `draw_over`. `draw` goes beneath the widgets.
-- An `on_tick` that returns true keeps that tick's input from them.
function ui.screen(given: { [string]: any }): ScreenDeclaration
	local look = given.look or new_look()
	local view = assert(given.view, "a screen of widgets needs a `view`") :: any
	local declaration = table.clone(given)
	declaration.look, declaration.view, declaration.on_back, declaration.draw_over = nil, nil, nil, nil
	declaration.fields = table.clone(first_of(given.fields, {}))
	declaration.fields.ui = { type = "map", help = "The focus, what is pressed, and how far lists are scrolled." }

	function declaration.on_tick(self: any)
		if (given.on_tick and (given.on_tick :: any)(self)) or not screens.on_top() then
			return
		end
		local page = layout(view(self) or ui.space(), look, function(id: string): number
			return self.ui[`scroll {id}`] or 0
		end)
		if working.tick(page, self.ui, look) and given.on_back and menu.pressed("back") then
			local on_back = given.on_back :: any
			working.sound(look, "back")
			on_back(self)
		end
	end

	function declaration.draw(self: any)
		if given.draw then
			(given.draw :: any)(self)
		end
		local page = layout(view(self) or ui.space(), look, function(id: string): number
			return draw.tween(`scroll {id}`, self.ui[`scroll {id}`] or 0, if self.ui.drag then 0 else 0.12)
		end)
		-- Over another screen there is no transition, so the widgets rise into place.
		local shown = if given.shows_beneath then draw.ease("out_cubic", draw.time() / 0.16) else 1
		draw.push({ y = (1 - shown) * 18, opacity = shown })
		painting.page(page, self.ui, look)
		draw.pop()
		if given.draw_over then
			(given.draw_over :: any)(self)
		end
	end

	return screen(declaration :: any)
end

return ui
