--!strict
local look = require("../lib/look")
local match = require("@kit/table/screens/match")
local rules = require("../rules")
local scene = require("../lib/paint/scene")
local wording = require("../lib/wording")

return match({
	look = look,
	rules = rules,
	draw = scene.draw,
	describe = wording.describe,
	prompt = wording.prompt,
	colors = { "#3cc9bc", "#ee5038" },
	music = "night_shift",
	sounds = {
		roll = "dice",
		step = "card",
		go = "pedal",
		turn = "pedal",
		place = "clank",
		upgrade = "clank",
		walk = "clank",
		ending = "whistle",
	},
})
