--!strict
local advice = require("../paint/advice")
local board = require("../paint/board")
local look = require("../paint/look")
local margin = require("../paint/margin")
local match = require("@kit/table/screens/match")
local rules = require("../rules")
local trays = require("../paint/trays")

local function draw_table(view: any, here: any)
	board.draw(view, here)
	trays.draw(view, here)
	margin(view, here)
end

return match({
	look = look,
	rules = rules,
	draw = draw_table,
	describe = advice.describe,
	prompt = advice.prompt,
	music = "depths",
	sounds = {
		go = "step",
		throw = "clash",
		search = "dice",
		climb = "dice",
		open = "dice",
		leave = "omen",
		ending = "finish",
	},
})
