--!strict
-- One match of moving and shooting, in an arena made with `@kit/net/arena`. It goes back to the lobby when that is decided.
--   talk     the button that is held to speak
--   bot      a function of the player and the screen, called in each tick when nobody is at the controls. It steers with
--            `levels.steer`, and gives the angle to aim at and whether to fire
local overlay = require("@kit/net/overlay")
local room = require("@kit/net/room")
local sheet = require("@kit/screens/sheet")
local ui = require("@kit/ui")

local RESULT_SECONDS, BAR = 2.5, 280

local function begin(state: NetState)
	local seats = { mine = 1, players = {} :: { any } }
	for position, player in state.players do
		seats.players[position] = { number = player.number, label = player.name, health = player.health }
		seats.mine = if player.number == state.me then position else seats.mine
	end
	levels.play(state.arena, { listens = not state.is_bot })
	levels.send("seats", seats)
end

local function news(state: NetState): any
	local all: any = { health = 0, rivals = {} }
	for _, player in state.players do
		if player.number == state.me then
			all.health = player.health
		else
			all.rivals[tostring(player.number)] = { health = player.health }
		end
	end
	for _, rival in state.rivals do
		local known = all.rivals[tostring(rival.player)] or {}
		for name, value in rival :: any do
			known[name] = value
		end
	end
	return all
end

local function report(self: any, player: any)
	if player.shot_at ~= self.shot_at then
		self.shot_at, self.shots = player.shot_at, (self.shots + 1) % 256
	end
	for _, start in game.find("start") :: { any } do
		if start.is_mine then
			net.move(player.position, player.velocity, start.aim, self.shots)
		end
	end
end

local function draw_bars(state: NetState, look: any)
	local across = math.max(math.min(#state.players, screens.size().x // (BAR + 40)), 1)
	for position, player in state.players do
		local x = (screens.size().x - across * (BAR + 40)) / 2 + (position - 1) % across * (BAR + 40) + 20
		local y = 16 + (position - 1) // across * 70
		local share = draw.tween(`health {player.number}`, player.health / state.full_health, 0.2)
		draw.rect(x - 12, y, BAR + 24, 62, { fill = look.panel, radius = look.radius })
		local name = if player.is_away then `{player.name} ({words("Away")})` else player.name
		draw.text(name, x, y + 20, { size = 20, bold = true, color = look.text, valign = "middle" })
		draw.text(tostring(player.health), x + BAR, y + 20, { size = 20, color = look.text, align = "right", valign = "middle" })
		draw.rect(x, y + 39, BAR, 12, { fill = look.track, radius = 4 })
		draw.rect(x, y + 39, BAR * share, 12, { fill = if player.number == state.me then "#70e0a0" else "#ff6a55", radius = 4 })
		if player.is_speaking then
			room.draw_speaker(x + BAR - 50, y + 20, look.accent)
		end
	end
end

return function(given: { [string]: any }?): ScreenDeclaration
	local options = sheet.options(given, { "talk", "bot" })
	return ui.screen({
		look = options.look,
		fields = {
			shots = { type = "integer" },
			shot_at = { default = -1, unit = "s" },
			began_with = { type = "integer" },
			verdict = { default = "" },
			has_menu = { default = false },
			shows_figures = { default = false },
			notes = { type = "map", help = "What a bot keeps in mind." },
		},

		on_start = function(self: any)
			local state = net.state()
			if state.phase == "match" then
				self.began_with = #state.players
				begin(state)
			end
		end,

		on_tick = function(self: any): boolean
			local state, player = net.state(), game.player()
			if state.phase == "off" then
				screens.pop()
				return true
			elseif state.phase == "lobby" and self.verdict == "" then
				self.verdict = room.verdict(state)
				screens.after(RESULT_SECONDS, "back")
			end
			local all = news(state)
			if player and state.is_bot and options.bot then
				all.aim, all.fires = (options.bot :: any)(player, self)
			end
			if player then
				report(self, player)
			end
			levels.send("news", all)
			room.talk(state, options.talk)
			self.has_menu = self.has_menu ~= menu.pressed("pause")
			return menu.pressed("pause")
		end,

		on_event = function(_: any, name: string)
			local player: any, target = game.player(), tonumber(string.match(name, "^hit (%d+)$") or "")
			if player and target then
				net.hit(target, player.position, player.shot_to)
			end
		end,

		on_timer = sheet.close,

		draw = function(self: any)
			draw_bars(net.state(), options.look)
			if self.shows_figures then
				overlay(12, screens.size().y - 12)
			end
		end,

		view = function(self: any): any
			local state = net.state()
			local notice = if state.phase == "returning" then words("Connecting…") else self.verdict
			if not self.has_menu then
				local is_short = #state.players < self.began_with
				local why = is_short and ui.text(words("A player has left."), { muted = true })
				return notice ~= "" and ui.column({ ui.heading(notice), why, panel = true, width = 560 })
			end
			return ui.column({
				ui.text(words("The match goes on."), { muted = true }),
				ui.button(words("Resume"), function()
					self.has_menu = false
				end, { id = "resume" }),
				ui.toggle(words("Network figures"), self.shows_figures, function(shows: boolean)
					self.shows_figures = shows
				end, { id = "figures" }),
				ui.button(words("Leave"), net.leave, { id = "leave" }),
				panel = true,
				width = 480,
			})
		end,
	})
end
