--!strict
-- Going through the levels in order, for a game that writes its own title, play or ending screen.
local progress = require("@kit/progress")
local ui = require("@kit/ui")

local campaign = {}

-- The level that was asked for, or else the one that was reached, or else the first.
function campaign.level(asked: string?): string
	return if asked and asked ~= "" then asked else progress.reached() or levels.list()[1]
end

-- For `levels.play`: what was carried into this level, if the game was saved there.
function campaign.carry(level: string): any
	return if level == save.level then save.carry else nil
end

function campaign.resume()
	progress.start(campaign.level())
end

-- Best times are kept.
function campaign.new_game()
	save.level, save.carry = "", {}
	progress.start(levels.list()[1])
end

-- For a title: Continue, or `false` when there is nothing to go on with.
function campaign.continue_button(): any
	return progress.reached() ~= nil and ui.button(words("Continue"), campaign.resume, { id = "continue" })
end

function campaign.play_button(): any
	return ui.button(if progress.reached() then words("New game") else words("Play"), campaign.new_game, { id = "play" })
end

-- The time that the level took, in words. `is_best` is what `progress.record` gave.
function campaign.time_taken(is_best: boolean): string
	local time = { time = progress.clock(game.time()) }
	return if is_best then words("New best time: {time}", time) else words("Time: {time}", time)
end

-- The sum of the best times, as a clock shows it.
function campaign.total_time(): string
	local seconds = 0
	for _, level in levels.list() do
		seconds += save.times[level] or 0
	end
	return progress.clock(seconds)
end

return campaign
