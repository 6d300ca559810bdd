--!strict
-- Pictures of the keys and buttons that work a control, for the device that the player used last.

local CAP, LIP, INK, DARK = "#f1f0f7", "#8d8fae", "#1c1e38", "#23263f"
local ARROWS: { [string]: number } = { Right = 0, Down = 90, Left = 180, Up = 270 }
local FACES: { [string]: string } = { PadA = "#5fd068", PadB = "#ff6b63", PadX = "#5aa9ff", PadY = "#ffd24d" }
local SHORT: { [string]: string } = {
	Escape = "Esc",
	Comma = ",",
	Period = ".",
	Slash = "/",
	Backslash = "\\",
	Semicolon = ";",
	Quote = "'",
	Minus = "-",
	Equals = "=",
	Backtick = "`",
	OpenBracket = "[",
	CloseBracket = "]",
	PadLeftBumper = "LB",
	PadRightBumper = "RB",
	PadLeftTrigger = "LT",
	PadRightTrigger = "RT",
	PadSelect = "Select",
	PadStart = "Start",
}

local prompts = {}

function prompts.is_pad(key: string): boolean
	return string.sub(key, 1, 3) == "Pad"
end

-- The keys of a control, such as "jump" or "menu:back", that are on the device in use. A finger has none.
function prompts.keys(control: string): { string }
	local device, keys = controls.device(), {}
	for _, key in controls.keys(control) do
		if device ~= "touch" and prompts.is_pad(key) == (device == "pad") then
			table.insert(keys, key)
		end
	end
	return keys
end

local function lettering(size: number, color: string): DrawText
	return { size = size * 0.5, bold = true, color = color, align = "centre", valign = "middle" }
end

function prompts.key_width(key: string, size: number): number
	if not SHORT[key] and (ARROWS[key] or prompts.is_pad(key) or string.find(key, "^Mouse")) then
		return size
	end
	return math.max(size, draw.measure(SHORT[key] or key, lettering(size, INK)) + size * 0.5)
end

local function arrow(x: number, y: number, size: number, angle: number, color: string)
	draw.push({ x = x, y = y, angle = angle, scale = size })
	draw.polygon({ vector.create(0.2, 0), vector.create(-0.13, 0.19), vector.create(-0.13, -0.19) }, color)
	draw.pop()
end

local function draw_pad(key: string, x: number, y: number, width: number, size: number)
	local middle, round: DrawStyle = x + width / 2, { fill = DARK, stroke = LIP, width = size * 0.06, radius = size / 2 }
	local stick, way = string.match(key, "^Pad(%u)%l+Stick(%a*)$")
	local angle = ARROWS[way or string.sub(key, 4)]
	if angle and not stick then
		draw.rect(x, y - size * 0.17, size, size * 0.34, { fill = LIP, radius = size * 0.08 })
		draw.rect(middle - size * 0.17, y - size / 2, size * 0.34, size, { fill = LIP, radius = size * 0.08 })
		draw.push({ x = middle, y = y, angle = angle })
		draw.rect(size * 0.14, -size * 0.17, size * 0.36, size * 0.34, { fill = CAP, radius = size * 0.08 })
		draw.pop()
		return
	end
	draw.rect(x, y - size / 2, width, size, round)
	draw.text(stick or SHORT[key] or string.sub(key, 4), middle, y, lettering(size, FACES[key] or CAP))
	if angle then
		draw.arc(middle, y, size / 2, angle - 40, angle + 40, { stroke = FACES.PadY, width = size * 0.14 })
	end
end

-- `x` is its left side, and `y` its middle.
function prompts.draw_key(key: string, x: number, y: number, size: number)
	local width, top = prompts.key_width(key, size), y - size / 2
	if prompts.is_pad(key) then
		draw_pad(key, x, y, width, size)
	elseif string.find(key, "^Mouse") then
		local side = if key == "MouseLeft" then 0.24 elseif key == "MouseRight" then 0.54 else 0.39
		draw.rect(x + size * 0.14, top, size * 0.72, size, { fill = CAP, radius = size * 0.34 })
		draw.rect(x + size * side, top + size * 0.12, size * 0.22, size * 0.34, { fill = INK, radius = size * 0.09 })
	else
		draw.rect(x, top, width, size, { fill = LIP, radius = size * 0.22 })
		draw.rect(x, top, width, size * 0.89, { fill = CAP, radius = size * 0.22 })
		if ARROWS[key] then
			arrow(x + width / 2, y - size * 0.055, size, ARROWS[key], INK)
		else
			draw.text(SHORT[key] or key, x + width / 2, y - size * 0.055, lettering(size, INK))
		end
	end
end

-- The first key of a control. Gives its width, which is 0 if the device has none.
function prompts.draw(control: string, x: number, y: number, size: number): number
	local key = prompts.keys(control)[1]
	if key then
		prompts.draw_key(key, x, y, size)
	end
	return if key then prompts.key_width(key, size) else 0
end

-- Centred on x, y. Each hint is one control or several, then its text: { "left", "right", words("Run") }.
-- With a `plate` colour it can be read over any picture.
function prompts.draw_line(hints: { { string } }, x: number, y: number, size: number, color: string?, plate: string?)
	local pieces: { { key: string?, text: string, at: number } } = {}
	local style: DrawText = { size = size * 0.62, color = color or CAP, valign = "middle" }
	local width = 0
	for _, hint in hints do
		local before = #pieces
		for position = 1, #hint - 1 do
			local key = prompts.keys(hint[position])[1]
			if key then
				table.insert(pieces, { key = key, text = "", at = width })
				width += prompts.key_width(key, size) + size * 0.15
			end
		end
		if #pieces > before then
			table.insert(pieces, { key = nil, text = hint[#hint], at = width + size * 0.15 })
			width += draw.measure(hint[#hint], style) + size
		end
	end
	local left = x - (width - size * 0.85) / 2
	if plate and #pieces > 0 then
		draw.rect(left - size * 0.5, y - size * 0.72, width + size * 0.15, size * 1.44, { fill = plate, radius = size * 0.45 })
	end
	for _, piece in pieces do
		if piece.key then
			prompts.draw_key(piece.key, left + piece.at, y, size)
		else
			draw.text(piece.text, left + piece.at, y, style)
		end
	end
end

return prompts
