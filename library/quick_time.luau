--!strict
-- A quick-time prompt for a player: buttons to press in turn, in slow motion, before the time is up.
-- Name its field `pace` as the camera's `time_scale`.
--   buttons           pressed in this order, round and round
--   seconds           of the level's time, which passes at `pace`
--   pace              0.25 by default
--   on_win, on_lose   functions of the player
local prompts = require("@kit/prompts")

type Options = { buttons: { string }, seconds: number, pace: number?, on_win: (any) -> (), on_lose: (any) -> () }

local quick_time = {}

function quick_time.start(player: Entity, presses: number)
	player:send("quick time", presses)
end

local function due(player: any, options: Options): number
	return (player.presses - player.presses_left) % #options.buttons + 1
end

-- For a screen's `draw`, centred on x, y. It draws nothing while there is no prompt.
function quick_time.draw(player: any, options: Options, x: number, y: number, color: string)
	if player.presses_left == 0 then
		return
	end
	local left = math.clamp(1 - (game.time() - player.prompted_at) / options.seconds, 0, 1)
	local width = math.max(#options.buttons * 110 + 60, 280)
	draw.push({ x = x, y = y })
	draw.rect(-width / 2, -62, width, 140, { fill = "#000000c0", stroke = color, width = 2, radius = 18 })
	for position, button in options.buttons do
		local key, is_due = prompts.keys(button)[1], position == due(player, options)
		if key then
			local size = if is_due then 72 else 48
			draw.push({ x = (position - (#options.buttons + 1) / 2) * 110, y = -10, opacity = if is_due then 1 else 0.45 })
			prompts.draw_key(key, -prompts.key_width(key, size) / 2, 0, size)
			draw.pop()
		end
	end
	local bar = width - 48
	draw.rect(-bar / 2, 40, bar, 14, { fill = "#ffffff28", radius = 7 })
	draw.rect(-bar / 2, 40, bar * (1 - player.presses_left / player.presses), 14, { fill = color, radius = 7 })
	draw.rect(-bar / 2 * left, 61, bar * left, 4, { fill = "#ffffff", radius = 2 })
	draw.pop()
end

function quick_time.part(options: Options): Kind
	local help = "Kept by the prompt."
	local function close(player: any)
		player.presses_left, player.pace = 0, 1
		player:cancel("too late")
	end
	return {
		fields = {
			pace = { default = 1, min = 0.05, max = 1, help = help },
			presses = { type = "integer", min = 0, help = help },
			presses_left = { type = "integer", min = 0, help = help },
			prompted_at = { default = 0, unit = "s", help = help },
		},

		on_signal = function(self: any, name: string, presses: any)
			if name == "quick time" then
				self.presses, self.presses_left, self.prompted_at, self.pace = presses, presses, game.time(), options.pace or 0.25
				self:after(options.seconds, "too late")
			end
		end,

		on_tick = function(self: any)
			if self.presses_left > 0 and input.pressed(options.buttons[due(self, options)], self.player) then
				self.presses_left -= 1
				if self.presses_left == 0 then
					close(self)
					options.on_win(self)
				end
			end
		end,

		on_timer = function(self: any, name: string)
			if name == "too late" then
				close(self)
				options.on_lose(self)
			end
		end,
	}
end

return quick_time
