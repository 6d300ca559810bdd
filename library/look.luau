--!strict
-- How widgets and the ready-made screens look. `look({ accent = "#7fe0a8" })` gives the kit's own with changes.

export type Look = { [string]: any }

local OWN: Look = {
	-- A file in fonts/, less its ending.
	font = "",
	heading_font = "",
	text_size = 24,
	heading_size = 46,
	-- Of a button, and of every other widget that takes a line.
	width = 380,
	height = 56,
	gap = 12,
	radius = 16,

	text = "#fffcf4",
	muted = "#aab3d6",
	accent = "#ffcb52",
	on_accent = "#2b1d05",
	panel = "#171a33f2",
	button = "#313863",
	track = "#0c0e20",
	-- Over whatever shows beneath a screen.
	shade = "#0b0d1f99",
	-- Two colours from top to bottom, or a function that draws it.
	backdrop = { "#2b2f6b", "#11132a" },

	-- Names of sounds for `move`, `accept` and `back`.
	sounds = {},
	-- Or a function (x, y, width, height, state) that draws every button's face. The label goes over it.
	draw_button = false,
}

return function(changes: Look?): Look
	local look = table.clone(OWN)
	for name, value in changes or {} :: Look do
		if OWN[name] == nil then
			error(`a look has no "{name}"`, 2)
		end
		look[name] = value
	end
	return look
end
