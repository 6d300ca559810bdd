--!strict
-- Works a page's widgets with this tick's input. `memory` is the screen's `ui` field.
local typing = require("@kit/ui/typing")

type Box = any
type Memory = { [string]: any }

local DIRECTIONS = { { "up", 0, -1 }, { "down", 0, 1 }, { "left", -1, 0 }, { "right", 1, 0 } } :: { { any } }
-- A press that moves this far in a list scrolls it instead.
local DRAG = 14
local NOTCH = 70

local working = {}

function working.sound(look: { [string]: any }, moment: string)
	if look.sounds[moment] then
		sound.play(look.sounds[moment])
	end
end

local function find(boxes: { Box }, id: string?): Box?
	for _, box in boxes do
		if box.id == id then
			return box
		end
	end
	return nil
end

function working.focused(page: any, memory: Memory): Box?
	local kept = find(page.controls, memory.focus)
	for _, box in page.controls do
		kept = kept or if box.widget.focus then box else nil
	end
	return kept or page.controls[1]
end

-- Where a slider's track, a choice's value or an entry's text lies: its left end and its width.
function working.field_of(box: Box): (number, number)
	local inset = if box.widget.label == "" and box.id == "" then 0 else 22
	local left = if box.widget.label == "" then inset else box.width * 0.46
	return box.x + left, math.max(1, box.width - left - inset)
end

local function covers(box: Box, at: vector): boolean
	local x, y = (at.x - box.x) / box.width - 0.5, (at.y - box.y) / box.height - 0.5
	local inside = if box.widget.round then x * x + y * y <= 0.25 else math.max(math.abs(x), math.abs(y)) <= 0.5
	return inside and (box.list == nil or covers(box.list, at))
end

local function under(boxes: { Box }, at: vector?): Box?
	local found = nil
	for _, box in boxes do
		found = if at and covers(box, at) then box else found
	end
	return found
end

-- The height of a box's middle, as if its list were squeezed until all of it showed.
local function squeezed(box: Box): number
	local middle, list = box.y + box.height / 2, box.list
	return if list then list.y + (middle - list.y + list.scroll) * math.min(1, list.height / list.content) else middle
end

-- The nearest control that way. With none, the farthest the other way, so that a menu wraps around.
local function neighbour(controls: { Box }, from: Box, x: number, y: number): Box?
	local best, least = nil, math.huge
	for _, box in controls do
		local dx = box.x + box.width / 2 - from.x - from.width / 2
		local dy = box.y + box.height / 2 - from.y - from.height / 2
		local ahead = dx * x + dy * y
		local aside = if x == 0
			then math.abs(dx) - (box.width + from.width) / 2
			else math.abs(dy) - (box.height + from.height) / 2
		local is_level = math.abs(ahead) <= 1
		if y ~= 0 and (box.list or from.list) then
			ahead = (squeezed(box) - squeezed(from)) * y
			is_level = if box.list == from.list then is_level else math.abs(ahead) <= 1
		end
		-- A list is left only at its end.
		local detour = if ahead < 0 then 1e6 elseif from.list and box.list ~= from.list then 1e4 else 0
		local cost = detour + ahead + math.max(aside, 0) * 3 + math.abs(dx * y + dy * x) / 1000
		if box ~= from and not is_level and (x == 0 or aside < 0) and cost < least then
			best, least = box, cost
		end
	end
	return best
end

local function scroll_to(memory: Memory, list: Box, offset: number)
	memory[`scroll {list.id}`] = math.clamp(offset, 0, math.max(0, list.content - list.height))
end

local function reveal(memory: Memory, box: Box)
	local list = box.list
	if list then
		local top, margin = box.y - list.y + list.scroll, math.min(box.height, (list.height - box.height) / 2)
		scroll_to(memory, list, math.max(top + box.height + margin - list.height, math.min(list.scroll, top - margin)))
	end
end

local function set_slider(widget: any, value: number)
	local low, high = widget.min or 0, widget.max or 1
	local step = widget.step or (high - low) / 20
	-- Rounding keeps 0.15 from being saved as 0.15000000000000002.
	value = math.clamp(math.round((low + math.round((value - low) / step) * step) * 1e6) / 1e6, low, high)
	if value ~= widget.value then
		widget.on_change(value)
	end
end

-- Left and right. Gives whether the widget has a use for them.
local function adjust(widget: any, by: number): boolean
	if widget.is == "slider" then
		set_slider(widget, widget.value + by * (widget.step or ((widget.max or 1) - (widget.min or 0)) / 20))
	elseif widget.is == "choice" then
		widget.on_change((widget.value - 1 + by) % #widget.options + 1)
	end
	return widget.is == "slider" or widget.is == "choice"
end

local function activate(box: Box, memory: Memory, look: any, by: number)
	local widget = box.widget
	memory.focus = box.id
	working.sound(look, "accept")
	if widget.is == "toggle" then
		widget.on_change(not widget.value)
	elseif widget.is == "choice" then
		adjust(widget, by)
	elseif widget.is == "entry" then
		memory.editing = box.id
	elseif widget.on_press then
		(widget.on_press :: any)()
	end
end

local function point(page: any, memory: Memory, look: any)
	local cursor = menu.cursor()
	local at = if cursor then (cursor - page.corner) / page.scale else nil
	local over, list = under(page.controls, at), under(page.lists, at)
	if over and not memory.pressed and not memory.drag and (menu.cursor_moved() or menu.pressed("click")) then
		if over ~= working.focused(page, memory) then
			working.sound(look, "move")
		end
		memory.focus = over.id
	end
	local wheeled = list or page.lists[1]
	if wheeled and menu.wheel() ~= 0 then
		scroll_to(memory, wheeled, wheeled.scroll + menu.wheel() * NOTCH)
	end
	if at and menu.pressed("click") then
		memory.pressed = over and over.id
		if list and list.content > list.height and not (over and over.widget.is == "slider") then
			memory.drag = { list = list.id, y = at.y, scroll = list.scroll }
		end
	end

	local dragged = memory.drag and find(page.lists, memory.drag.list)
	if at and dragged and (math.abs(at.y - memory.drag.y) > DRAG or not memory.pressed) then
		-- Its bar is dragged the other way than its widgets.
		local on_bar = at.x > dragged.x + dragged.width - 22
		local rate = if on_bar then dragged.content / dragged.height else -1
		memory.pressed = nil
		scroll_to(memory, dragged, memory.drag.scroll + (at.y - memory.drag.y) * rate)
	end
	local held = find(page.controls, memory.pressed)
	memory.inside = if held and held == over then true else nil
	if held and at then
		local left, width = working.field_of(held)
		local widget, share = held.widget, (at.x - left) / width
		if widget.is == "slider" and (memory.sliding or share > -0.1) then
			memory.sliding = true
			set_slider(widget, (widget.min or 0) + share * ((widget.max or 1) - (widget.min or 0)))
		elseif menu.released("click") and held == over then
			activate(held, memory, look, if share > -0.1 and share < 0.3 then -1 else 1)
		end
	end
	if not menu.held("click") then
		memory.pressed, memory.inside, memory.drag, memory.sliding = nil, nil, nil, nil
	end
end

local function steer(page: any, memory: Memory, look: any)
	for _, direction in DIRECTIONS do
		local focused, x, y = working.focused(page, memory), direction[2], direction[3]
		if not menu.repeated(direction[1]) then
			continue
		end
		-- A list with nothing to focus in it is scrolled by up and down.
		for _, list in page.lists do
			local has_controls = false
			for _, box in page.controls do
				has_controls = has_controls or box.list == list
			end
			if not has_controls then
				scroll_to(memory, list, list.scroll + y * NOTCH)
			end
		end
		local adjusted = focused and x ~= 0 and adjust(focused.widget, x)
		local to = if focused and not adjusted then neighbour(page.controls, focused, x, y) else nil
		if to then
			memory.focus = to.id
			reveal(memory, to)
		end
		if to or adjusted then
			working.sound(look, "move")
		end
	end
end

-- Gives whether "back" is left for the screen to answer.
function working.tick(page: any, memory: Memory, look: any): boolean
	local first = if memory.focus == nil then working.focused(page, memory) else nil
	if first then
		memory.focus = first.id
		memory.editing = if first.widget.is == "entry" and first.widget.focus then first.id else nil
		reveal(memory, first)
	end
	local edited = find(page.controls, memory.editing)
	memory.editing = if edited and typing(edited.widget) then edited.id else nil
	if edited and not menu.pressed("click") and not menu.chosen() then
		return false
	end
	memory.editing = nil
	point(page, memory, look)
	steer(page, memory, look)

	local wanted, chosen = menu.chosen(), if menu.pressed("accept") then working.focused(page, memory) else nil
	if wanted then
		local ids: { string } = {}
		for _, box in page.controls do
			local widget = box.widget
			chosen = if box.id == wanted or widget.label == wanted then box else chosen
			table.insert(ids, (widget.id or widget.label) :: string)
		end
		assert(chosen, `the replay chooses "{wanted}", and this screen has: {table.concat(ids, ", ")}`)
	end
	if chosen then
		activate(chosen, memory, look, 1)
	end
	return chosen == nil
end

return working
