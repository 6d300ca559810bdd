--!strict
-- The end of an arcade game, over its last picture. Push it with { heading, remark, score, board }.
-- A score that earns a place asks for a name. "Play again" pops it with "again".
local sheet = require("@kit/screens/sheet")
local ui = require("@kit/ui")

-- In seconds. The player is still pressing the game's buttons as it opens.
local DEAF_TIME = 0.6

return function(given: { [string]: any }?): ScreenDeclaration
	local look = sheet.options(given, {}).look

	local function leave(again: boolean)
		if again then
			screens.pop("again", "fade")
		else
			screens.reset(screens.first(), nil, "fade")
		end
	end

	return ui.screen({
		look = look,
		shows_beneath = true,
		runs_beneath = true,
		fields = {
			heading = { default = "" },
			remark = { default = "" },
			score = { default = 0 },
			board = { default = "best", help = "Empty for a game that does not count." },
			place = { default = 0, help = "On the board, or 0 for none." },
			name = { default = "" },
			is_kept = { default = false },
		},

		on_start = function(self: any)
			-- At once, since a page or a phone may be closed here.
			self.place = self.board ~= "" and self.score > 0 and scores.add(self.board, self.score) or 0
			screens.finish()
		end,

		on_tick = function(): boolean
			return screens.age() < DEAF_TIME
		end,

		draw = function()
			sheet.fill(draw.fade(look.shade, math.min(1, draw.time() / 0.3)))
		end,

		view = function(self: any): any
			local best = self.board ~= "" and scores.best(self.board)
			local function rename(typed: string)
				self.name = typed
				scores.rename(self.board, self.place, typed)
			end
			local function again()
				leave(true)
			end
			local function submit()
				self.is_kept = true
				if screens.exists("scores") then
					screens.push("scores")
				end
			end
			local function to_title()
				leave(false)
			end
			local standing = if self.place == 1
				then words("A new best!")
				elseif self.place ~= 0 then words("Place {place}", { place = self.place })
				else best and words("Best: {score}", { score = best })
			return ui.column({
				ui.heading(self.heading),
				self.remark ~= "" and ui.text(self.remark, { muted = true }),
				ui.text(tostring(self.score), { size = 84, bold = true, color = look.accent }),
				standing and ui.text(standing) or false,
				self.place > 0 and not self.is_kept and ui.entry(words("Name"), self.name, rename, { id = "name", most = 10, focus = true, on_submit = submit }),
				ui.button(words("Play again"), again, { id = "again" }),
				ui.button(words("Title screen"), to_title, { id = "title" }),
				panel = true,
				width = 520,
			})
		end,
	})
end
