--!strict
-- A door to another level, which the button `enter` opens for a player who carries enough keys. They are not used up.
-- The game needs the number `keys` under [carry].
--   icon            a key's picture, shown with the count while the door is locked
--   sound, refusal  play as it opens, and as it does not
--   turns           true to keep its labels upright, by the `turned` of `@kit/flight`
local prompts = require("@kit/prompts")

type Options = { icon: string, sound: string?, refusal: string?, turns: boolean? }

local doors = {}

function doors.is_open(door: any): boolean
	return door.keys == 0 or (carry :: any).keys >= door.keys
end

function doors.part(options: Options): Kind
	return {
		goal = true,
		fields = {
			to = { type = "level", help = "Leave it empty for the next level in game.toml." },
			keys = { type = "integer", min = 0, help = "How many the player must carry." },
		},

		on_touch = function(self: any, other: Entity)
			if other.is_player and input.pressed("enter", other.player) then
				local is_open = doors.is_open(self)
				local heard = if is_open then options.sound else options.refusal
				if heard then
					sound.play(heard)
				end
				if is_open then
					local to: string = self.to
					game.finish(if to ~= "" then to else nil)
				end
			end
		end,

		draw = function(self: any, _: number, height: number)
			local player: any = game.player()
			if not player then
				return
			end
			local apart: vector = vector.abs(player.position - self.position) - (player.size + self.size) / 2
			draw.push({ angle = if options.turns then -player.turned else 0 })
			if not doors.is_open(self) then
				draw.rect(-33, -11, 66, 22, { fill = "#000000c0", radius = 11 })
				draw.image(options.icon, -27, -8, { height = 16 })
				draw.text(`{(carry :: any).keys}/{self.keys}`, 10, 0, { size = 12, bold = true, align = "centre", valign = "middle" })
			elseif math.max(apart.x, apart.y) < 0 then
				prompts.draw_line({ { "enter", words("Enter") } }, 0, height / 2 + 14, 18, "#ffffff", "#000000c0")
			end
			draw.pop()
		end,
	}
end

return doors
