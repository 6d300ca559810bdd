--!strict
local prompts = require("@kit/prompts")

type Lesson = { heading: string, text: string, keys: () -> { string } }

local function is_pad(): boolean
	return controls.device() == "pad"
end

local function first_of(names: { string }): () -> { string }
	return function()
		local keys = {}
		for _, name in names do
			table.insert(keys, prompts.keys(name)[1])
		end
		return keys
	end
end

local LESSONS: { [string]: Lesson } = {
	fly = {
		heading = words("FLY"),
		text = words("Keep pedalling, or you sink."),
		keys = function()
			local across, up = prompts.keys("move_x"), prompts.keys("move_y")
			return if is_pad() then { "PadLeftStick" } else { up[1], across[1], up[2], across[2] }
		end,
	},
	aim = {
		heading = words("AIM"),
		text = words("The gun turns all the way round."),
		keys = function()
			return { if is_pad() then "PadRightStick" else "MouseMiddle" }
		end,
	},
	fire = { heading = words("FIRE"), text = words("They shoot where you were. Move!"), keys = first_of({ "fire" }) },
	revive = {
		heading = words("REVIVE"),
		text = words("Shot down? Press these in turn."),
		keys = first_of({ "crank_left", "crank_right" }),
	},
	enter = { heading = words("ENTER"), text = words("Find both keys to open the door."), keys = first_of({ "enter" }) },
}

return kind({
	help = "Teaches one control, with its keys on the device in use.",
	model = "models/billboard.model",
	size = { 7, 3 },
	fields = { lesson = { options = { "fly", "aim", "fire", "revive", "enter" } } },

	draw = function(self: Billboard)
		local lesson, player = LESSONS[self.lesson], game.player()
		local keys, heading: DrawText = lesson.keys(), { size = 24, bold = true, color = "brass", valign = "middle" }
		local width = draw.measure(words(lesson.heading), heading) + 8
		local x = width
		for _, key in keys do
			width += prompts.key_width(key, 26) + 3
		end
		-- Words lie over the models, so they fade while the machine is in front of them.
		local apart = if player then vector.abs(player.position - self.position) else vector.one * 99
		draw.body()
		draw.push({ opacity = draw.tween("shown", if apart.x < 3.8 and apart.y < 1.7 then 0.35 else 1, 0.2) })
		draw.text(words(lesson.heading), -width / 2, -12, heading)
		for _, key in keys do
			prompts.draw_key(key, x - width / 2, -12, 26)
			x += prompts.key_width(key, 26) + 3
		end
		draw.text(words(lesson.text), 0, 20, { size = 11.5, color = "paper", align = "centre", valign = "middle", wrap = 200 })
		draw.pop()
	end,
})
