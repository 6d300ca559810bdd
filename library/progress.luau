--!strict
-- How far the player has come, as the ready-made screens keep it in `save`.

local progress = {}

-- Such as 1:07.3.
function progress.clock(seconds: number): string
	local tenths = math.floor(seconds * 10 + 1e-3)
	return string.format("%d:%02d.%d", tenths // 600, tenths // 10 % 60, tenths % 10)
end

-- The level to go on with, if there is one that the game still has.
function progress.reached(): string?
	return if table.find(levels.list(), save.level) then save.level else nil
end

-- The first level is open, and each that follows a finished one.
function progress.is_open(level: string): boolean
	local all = levels.list()
	local before: string? = all[(table.find(all, level) or 1) - 1]
	return before == nil or save.times[before] ~= nil or save.times[level] ~= nil or save.level == level
end

-- For `on_finish`. Gives whether an earlier time was beaten.
function progress.record(next_level: string?): boolean
	local times, seconds = table.clone(save.times), math.round(game.time() * 1000) / 1000
	local best = times[game.level()]
	times[game.level()] = math.min(best or seconds, seconds)
	save.times = times
	save.level = next_level or ""
	save.carry = if next_level then levels.carried() else {}
	return best ~= nil and seconds < best
end

-- Leaves the menus for a level, by way of the loading screen if the game has one.
function progress.start(level: string)
	screens.reset(if screens.exists("loading") then "loading" else "play", { level = level })
end

return progress
