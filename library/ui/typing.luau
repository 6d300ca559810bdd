--!strict
-- Edits a text entry: by typing, or with a pad's or a stick's four directions, as on an arcade's table of scores.

local LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 "

local function without_last(text: string): string
	return if text == "" then "" else string.sub(text, 1, (utf8.offset(text, -1) or 1) - 1)
end

local function turned(text: string, by: number): string
	local rest = without_last(text)
	local last = string.upper(string.sub(text, #rest + 1))
	local position = if last == "" then nil else string.find(LETTERS, last, 1, true)
	local to = if position then (position - 1 + by) % #LETTERS + 1 else 1
	return rest .. string.sub(LETTERS, to, to)
end

-- W, A, S, D and Space work menus, but here they are letters.
local function meant(button: string, key: string): boolean
	local keys = menu.keys_down()
	local by_letter = menu.typed() ~= "" or (controls.device() == "keyboard" and #keys > 0 and not table.find(keys, key))
	return not by_letter and if controls.device() == "keyboard" then menu.pressed(button) else menu.repeated(button)
end

-- Gives whether the editing goes on.
return function(entry: { [any]: any }): boolean
	local text, most = entry.value :: string, entry.most or 24
	for _, code in utf8.codes(menu.typed()) do
		if code == 8 then
			text = without_last(text)
		elseif (code > 32 or (code == 32 and text ~= "")) and (utf8.len(text) or 0) < most then
			text ..= utf8.char(code)
		end
	end
	if meant("up", "Up") or meant("down", "Down") then
		text = turned(text, if meant("up", "Up") then 1 else -1)
	elseif meant("left", "Left") then
		text = without_last(text)
	elseif meant("right", "Right") and (utf8.len(text) or 0) < most then
		text ..= "A"
	end
	if text ~= entry.value then
		entry.on_change(text)
	end
	-- On a slow machine Enter comes in one tick with the last letters.
	local submitted = table.find(menu.keys_down(), "Enter") ~= nil or (menu.pressed("accept") and meant("accept", "Enter"))
	if submitted and entry.on_submit then
		(entry.on_submit :: any)(text)
	end
	return not submitted and not menu.pressed("back")
end
