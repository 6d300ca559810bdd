--!strict
-- Draws a page's widgets.
local prompts = require("@kit/prompts")
local working = require("@kit/ui/working")

type Box = any
type Look = { [string]: any }
-- `glow` eases from 0 to 1 as the widget gains the focus.
export type State = { hover: boolean, pressed: boolean, disabled: boolean, editing: boolean, glow: number }

local painting = {}

-- Text in a box, made smaller if it would not fit. `style` is that of `draw.text`.
function painting.fit(text: string, x: number, y: number, width: number, height: number, style: any)
	for _ = 1, 8 do
		local wide, tall = draw.measure(text, style)
		if wide <= width + 1 and tall <= height + 1 then
			break
		end
		style.size = math.max(1, math.floor(style.size * if style.wrap then 0.9 else math.min(0.95, width / wide)))
	end
	local across = if style.align == "left" then 0 elseif style.align == "right" then 1 else 0.5
	style.align, style.valign = style.align or "centre", "middle"
	draw.text(text, x + width * across, y + height / 2, style)
end

function painting.panel(x: number, y: number, width: number, height: number, look: Look)
	local radius = look.radius * 1.5
	draw.rect(x, y + 12, width, height, { fill = "#00000066", radius = radius, blur = 36 })
	draw.rect(x, y, width, height, { fill = look.panel, radius = radius, stroke = draw.fade(look.text, 0.1), width = 1.5 })
end

local function label(box: Box, look: Look, text: string, x: number, width: number, color: string, align: string)
	local size = box.widget.size or look.text_size
	painting.fit(text, x, box.y, width, box.height, { size = size, font = look.font, color = color, align = align })
end

-- The strip behind a toggle, a slider, a choice or an entry, with its label. Gives where the rest goes.
local function strip(box: Box, look: Look, state: State): (number, number, number)
	local left, width = working.field_of(box)
	if box.id ~= "" or state.disabled then
		draw.rect(box.x, box.y, box.width, box.height, {
			fill = draw.fade(look.button, 0.45 + 0.55 * state.glow),
			radius = look.radius,
			stroke = draw.fade(look.accent, state.glow),
			width = 2,
		})
	end
	local room = if box.widget.is == "toggle" then box.width - 120 else left - box.x - 38
	if box.widget.label ~= "" then
		label(box, look, box.widget.label, box.x + 22, room, look.text, "left")
	end
	return left, width, box.y + box.height / 2
end

local painters = {}

function painters.text(box: Box, look: Look, _: State)
	local widget = box.widget
	local function line(y: number, color: string)
		painting.fit(widget.label, box.x, y, box.width, box.height, {
			size = widget.size or if widget.heading then look.heading_size else look.text_size,
			font = widget.font or if widget.heading and look.heading_font ~= "" then look.heading_font else look.font,
			bold = widget.bold or widget.heading,
			italic = widget.italic,
			wrap = if widget.lines == 1 then nil else box.width,
			align = widget.align,
			reveal = widget.reveal,
			color = color,
		})
	end
	if widget.shadow then
		line(box.y + (widget.size or look.text_size) * 0.06, "#0000008c")
	end
	line(box.y, widget.color or if widget.muted then look.muted else look.text)
end

function painters.button(box: Box, look: Look, state: State)
	local widget, x, width, height = box.widget, box.x, box.width, box.height
	local lip = math.min(5, height * 0.08)
	local y = box.y + if state.pressed then lip - 1 else -state.glow
	local ink = draw.mix(look.text, look.on_accent, state.glow)
	if widget.draw or look.draw_button then
		(widget.draw or look.draw_button)(x, box.y, width, height, state)
		y = box.y + lip / 2
	else
		local face = draw.mix(widget.color or look.button, look.accent, state.glow)
		face = if state.pressed then draw.mix(face, "#000000", 0.12) else face
		local radius = if widget.round then math.min(width, height) / 2 else look.radius
		if state.glow > 0 then
			draw.rect(x, box.y, width, height, { fill = draw.fade(look.accent, 0.3 * state.glow), radius = radius, blur = 14 })
		end
		draw.rect(x, box.y + lip, width, height - lip, { fill = draw.mix(face, "#000000", 0.42), radius = radius })
		draw.rect(x, y, width, height - lip, { fill = { from = draw.mix(face, "#ffffff", 0.13), to = face }, radius = radius })
	end
	local inset, used = math.min(22, width * 0.1), 0
	for position = #(widget.keys or {}), 1, -1 do
		used += prompts.key_width(widget.keys[position], 32) + 6
		prompts.draw_key(widget.keys[position], x + width - inset - used + 6, y + (height - lip) / 2, 32)
	end
	painting.fit(widget.label, x + inset, y, width - inset * 2 - used, height - lip, {
		size = widget.size or look.text_size,
		font = look.font,
		bold = true,
		color = ink,
		align = if widget.keys then "left" else widget.align,
	})
	if widget.draw_over then
		(widget.draw_over :: any)(x, y, width, height - lip, ink)
	end
end

function painters.toggle(box: Box, look: Look, state: State)
	local left, width, y = strip(box, look, state)
	local on, x = draw.tween(`toggle {box.id}`, if box.widget.value then 1 else 0, 0.14), left + width - 60
	draw.rect(x, y - 16, 60, 32, { fill = draw.mix(look.track, look.accent, on), radius = 16 })
	draw.circle(x + 16 + 28 * on, y, 12, draw.mix(look.muted, look.on_accent, on))
end

function painters.slider(box: Box, look: Look, state: State)
	local widget = box.widget
	local left, width, y = strip(box, look, state)
	local low, high = widget.min or 0, widget.max or 1
	local share = if high > low then math.clamp((widget.value - low) / (high - low), 0, 1) else 0
	local thick = if widget.on_change then 10 else math.min(box.height, 20)
	local color = widget.color or look.accent
	draw.rect(left, y - thick / 2, width, thick, { fill = look.track, radius = thick / 2 })
	if share > 0 then
		local fill: DrawGradient = { from = draw.mix(color, "#ffffff", 0.25), to = color }
		draw.rect(left, y - thick / 2, math.max(thick, width * share), thick, { fill = fill, radius = thick / 2 })
	end
	if widget.on_change then
		draw.circle(left + width * share, y + 2, 12, { fill = "#00000070", blur = 5 })
		draw.circle(left + width * share, y, 11 + 2 * state.glow, look.text)
	end
end

function painters.choice(box: Box, look: Look, state: State)
	local left, width, y = strip(box, look, state)
	local color = draw.mix(look.muted, look.accent, state.glow)
	for x, way in { [left + 2] = 1, [left + width - 2] = -1 } do
		draw.lines({ vector.create(x + 9 * way, y - 9), vector.create(x, y), vector.create(x + 9 * way, y + 9) }, color, 3)
	end
	label(box, look, box.widget.options[box.widget.value] or "", left + 22, width - 44, look.text, "centre")
end

function painters.entry(box: Box, look: Look, state: State)
	local left, width, y = strip(box, look, state)
	local widget, half = box.widget, box.height / 2 - 8
	draw.rect(left - 12, y - half, width + 24, half * 2, { fill = look.track, radius = look.radius * 0.6 })
	local hinted = widget.value == "" and not state.editing
	local shown = if widget.secret then string.rep("•", utf8.len(widget.value) or 0) else widget.value
	label(box, look, if hinted then widget.hint or "" else shown, left, width - 4, if hinted then look.muted else look.text, "left")
	if state.editing and draw.time() % 1 < 0.6 then
		-- A space at the end of a line is not measured, so a bar stands in for what follows it.
		local style: DrawText = { size = widget.size or look.text_size, font = look.font }
		local typed = draw.measure(`{shown}|`, style) - draw.measure("|", style)
		draw.rect(left + math.min(typed, width - 4) + 1, y - half + 7, 2.5, half * 2 - 14, look.accent)
	end
end

function painters.hints(box: Box, look: Look, _: State)
	local x, y = box.x + box.width / 2, box.y + box.height / 2
	prompts.draw_line(box.widget.hints, x, y, box.height * 0.7, look.text, draw.fade(look.panel, 0.85))
end

function painters.picture(box: Box, _: Look, _: State)
	local widget, size = box.widget, { height = box.height, align = "centre", valign = "middle" } :: any
	size.animation = widget.animation
	local paint: (string, number, number, DrawPicture?) -> () = if string.find(widget.label, "/") then draw.image else draw.sprite
	paint(widget.label, box.x + box.width / 2, box.y + box.height / 2, size)
end

local function paint(box: Box, look: Look, memory: { [string]: any }, focused: Box?)
	local widget, list = box.widget, box.list
	if list and (box.y > list.y + list.height or box.y + box.height < list.y) then
		return
	end
	local hover = box == focused
	local state: State = {
		hover = hover,
		pressed = hover and ((memory.pressed == box.id and memory.inside == true) or menu.held("accept")),
		disabled = widget.disabled == true,
		editing = memory.editing == box.id,
		glow = if box.id == "" then 0 else draw.tween(`glow {box.id}`, if hover then 1 else 0, 0.1),
	}
	draw.push({ opacity = if state.disabled then 0.45 else 1 })
	if widget.panel then
		painting.panel(box.x, box.y, box.width, box.height, look)
	end
	if widget.draw and widget.is ~= "button" then
		(widget.draw :: any)(box.x, box.y, box.width, box.height, state)
	elseif painters[widget.is] then
		painters[widget.is](box, look, state)
	end
	if widget.is == "list" and box.content > box.height + 1 then
		local x, share = box.x + box.width - 10, box.height / box.content
		draw.rect(x, box.y, 6, box.height, { fill = look.track, radius = 3 })
		draw.rect(x, box.y + box.scroll * share, 6, box.height * share, { fill = look.muted, radius = 3 })
		draw.push({ clip = { box.x, box.y, box.width, box.height } })
	else
		draw.push({})
	end
	for _, child in box.children do
		paint(child, look, memory, focused)
	end
	draw.pop()
	draw.pop()
end

function painting.page(page: any, memory: { [string]: any }, look: Look)
	draw.push({ x = page.corner.x, y = page.corner.y, scale = page.scale })
	paint(page.root, look, memory, working.focused(page, memory))
	draw.pop()
end

return painting
