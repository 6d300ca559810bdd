--!strict
local figures = require("../lib/painting/figures")
local look = require("../lib/look")
local match = require("@kit/table/screens/match")
local paint = require("../lib/painting/table")
local rules = require("../rules")
local wording = require("../lib/wording")

return match({
	look = look,
	rules = rules,
	draw = paint,
	describe = wording.describe,
	prompt = wording.prompt,
	colors = figures.COLORS,
	music = "fair",
	sounds = {
		marker = "flip",
		leave = "coins",
		stall = "knock",
		draw = "rustle",
		seat = "greet",
		walk = "steps",
		ending = "fanfare",
	},
})
