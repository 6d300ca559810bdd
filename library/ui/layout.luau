--!strict
-- Gives each widget a box. It never measures text, so a replay lays out alike with no fonts at hand.

export type Widget = { [any]: any }
export type Box = {
	widget: Widget,
	x: number,
	y: number,
	width: number,
	height: number,
	children: { Box },
	-- What a list's children need, and how far they are scrolled.
	content: number,
	scroll: number,
	-- The list that it is in.
	list: Box?,
	id: string,
}
export type Page = { root: Box, scale: number, corner: vector, controls: { Box }, lists: { Box } }
type Look = { [string]: any }

local MARGIN = 24
local LINE = 1.3
local PANEL_PADDING = 32
-- Room in a list for the glow of its widgets and for its bar.
local LIST_PADDING = 8
local LIST_BAR = 14

-- Generous, since text that proves too long is drawn smaller. Letters of three bytes are mostly square.
local function guess_lines(text: string, size: number, width: number): number
	local lines = 0
	for _, paragraph in string.split(text, "\n") do
		local letters = utf8.len(paragraph) or #paragraph
		lines += math.max(1, math.ceil((letters * 0.54 + (#paragraph - letters) * 0.24) * size / width))
	end
	return lines
end

local function padding_of(widget: Widget): number
	return widget.padding or if widget.panel then PANEL_PADDING elseif widget.is == "list" then LIST_PADDING else 0
end

-- `false` may stand for a widget that is left out.
local function children_of(widget: Widget): { Widget }
	local children = {}
	for position = 1, if widget.holds then table.maxn(widget) else 0 do
		if widget[position] then
			table.insert(children, widget[position] :: Widget)
		end
	end
	return children
end

local function natural_width(widget: Widget, look: Look): number
	if widget.width or not widget.holds then
		return widget.width or if widget.is == "space" then 0 else look.width
	end
	local children, widest, sum = children_of(widget), 0, 0
	for _, child in children do
		local width = natural_width(child, look)
		widest, sum = math.max(widest, width), sum + width
	end
	local across = if widget.is == "row" then sum + (widget.gap or look.gap) * (#children - 1) else widest
	return across + padding_of(widget) * 2
end

local function leaf_height(widget: Widget, width: number, look: Look): number
	if widget.is ~= "text" then
		return look.height
	end
	local size = widget.size or if widget.heading then look.heading_size else look.text_size
	return (widget.lines or guess_lines(widget.label, size, math.max(width, 1))) * size * LINE
end

-- Sizes a box and its children, and places them from its corner. Only a list gives way to `room`.
local function arrange(widget: Widget, width: number, room: number, look: Look): Box
	local box: Box =
		{ widget = widget, x = 0, y = 0, width = width, height = 0, children = {}, content = 0, scroll = 0, id = "" }
	if not widget.holds then
		box.height = widget.height or leaf_height(widget, width, look)
		return box
	end
	local children, padding, gap = children_of(widget), padding_of(widget), widget.gap or look.gap
	local inner, inner_room = width - padding * 2, (widget.height or room) - padding * 2
	local tallest: number = 0

	if widget.is == "layers" then
		for _, child in children do
			local placed = arrange(child, math.min(natural_width(child, look), inner), inner_room, look)
			tallest = math.max(tallest, placed.height)
			table.insert(box.children, placed)
		end
		tallest = math.max(tallest, if inner_room < math.huge then inner_room else 0)
		for _, placed in box.children do
			local anchor = placed.widget.anchor or { 0.5, 0.5 }
			placed.x = padding + (inner - placed.width) * anchor[1]
			placed.y = padding + (tallest - placed.height) * anchor[2]
			if placed.widget.at then
				local middle = (placed.widget.at :: any) - screens.corner()
				placed.x, placed.y = middle.x - placed.width / 2, middle.y - placed.height / 2
			end
		end
	elseif widget.is == "row" then
		local fixed, flexible = 0, 0
		for _, child in children do
			fixed += child.width or 0
			flexible += if child.width then 0 else 1
		end
		local free = inner - gap * (#children - 1)
		local squeeze = math.min(1, free / math.max(fixed + flexible * look.height, 1))
		local x = padding + if flexible == 0 then (free - fixed * squeeze) / 2 else 0
		for _, child in children do
			local share = if child.width then (child.width :: any) * squeeze else (free - fixed * squeeze) / flexible
			local placed = arrange(child, share, inner_room, look)
			placed.x = x
			x += share + gap
			tallest = math.max(tallest, placed.height)
			table.insert(box.children, placed)
		end
		for _, placed in box.children do
			placed.y = padding + (tallest - placed.height) / 2
		end
	else
		local function stack(across: number, excess: number)
			box.children = {}
			tallest = -gap
			for _, child in children do
				local share = math.min(child.width or across, across)
				local placed = arrange(child, share, math.huge, look)
				if excess > 0 and child.holds then
					local shrunk = arrange(child, share, placed.height - excess, look)
					excess, placed = excess - (placed.height - shrunk.height), shrunk
				end
				placed.x, placed.y = padding + (across - share) * (widget.align or 0.5), padding + tallest + gap
				tallest += gap + placed.height
				table.insert(box.children, placed)
			end
			tallest = math.max(tallest, 0)
		end
		stack(inner, 0)
		if tallest > inner_room + 0.01 then
			local scrolls = widget.is == "list"
			stack(if scrolls then inner - LIST_BAR else inner, if scrolls then 0 else tallest - inner_room)
		end
	end
	box.content = tallest + padding * 2
	local least = if widget.is == "list" then math.max(room, look.height * 2.5) else math.huge
	box.height = widget.height or math.min(box.content, least)
	return box
end

local function is_control(widget: Widget): boolean
	return (widget.on_press or widget.on_change) ~= nil and not widget.disabled
end

local function place(box: Box, page: Page, scroll_of: (string) -> number)
	if box.widget.is == "list" then
		table.insert(page.lists, box)
		box.id = box.widget.id or `list {#page.lists}`
		box.scroll = math.clamp(scroll_of(box.id), 0, math.max(0, box.content - box.height))
	elseif is_control(box.widget) then
		table.insert(page.controls, box)
		box.id = box.widget.id or `control {#page.controls}`
	end
	for _, child in box.children do
		child.x += box.x
		child.y += box.y - box.scroll
		child.list = if box.widget.is == "list" then box else box.list
		place(child, page, scroll_of)
	end
end

-- What is too tall for the window even with its lists shrunk is scaled down to fit.
return function(widget: Widget, look: Look, scroll_of: (string) -> number): Page
	local size, whole = screens.size(), { is = "layers", holds = true, padding = MARGIN, [1] = widget }
	if widget.is == "layers" then
		whole = table.clone(widget)
		whole.padding = widget.padding or MARGIN
	end
	local root = arrange(whole, size.x, size.y, look)
	local scale = math.min(1, size.y / root.height)
	if scale < 0.999 then
		root = arrange(whole, size.x / scale, size.y / scale, look)
	end
	local page: Page = { root = root, scale = scale, corner = screens.corner(), controls = {}, lists = {} }
	place(root, page, scroll_of)
	return page
end
