--!strict
-- With no health left the machine stalls, and can be cranked back to life. Each time takes more turns.
local flight = require("@kit/flight")
local quick_time = require("@kit/quick_time")

local HEALTH, FIRST_TURNS, MORE_TURNS = 30, 8, 6

local prompt: any = {
	buttons = { "crank_left", "crank_right" },
	seconds = 1.25,
	on_win = function(player: any)
		player.health = HEALTH
		flight.run_engine(player, true)
		player.revivals += 1
		sound.play("revive")
		effects.burst("shine", player.position, { tint = "own_shot" })
	end,
	on_lose = function(player: any)
		effects.burst("blast", player.position)
		player:remove()
	end,
}

local function stall(player: any)
	flight.run_engine(player, false)
	quick_time.start(player, FIRST_TURNS + MORE_TURNS * player.revivals)
end

return { HEALTH = HEALTH, prompt = prompt, stall = stall }
