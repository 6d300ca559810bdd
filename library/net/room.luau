--!strict
-- The lobby once joined: who is there, their voices, the arena and the chat.
local ui = require("@kit/ui")

local room = {}

local CHAT_LINES, CHAT_SIZE = 11, 20

local function numbered(state: NetState, number: number): NetPlayer?
	for _, player in state.players do
		if player.number == number then
			return player
		end
	end
	return nil
end

-- Who won the last match, in words.
function room.verdict(state: NetState): string
	local winner = numbered(state, state.winner)
	if state.winner == state.me then
		return words("You win!")
	end
	return if winner then words("{name} wins", { name = winner.name }) else words("Nobody wins")
end

-- For `on_tick`: speaks while this button is held.
function room.talk(state: NetState, button: string?)
	if button and state.voice == "on" then
		net.talk(input.held(button))
	end
end

-- A loudspeaker, about its middle.
function room.draw_speaker(x: number, y: number, color: string)
	draw.rect(x - 11, y - 5, 7, 10, { fill = color, radius = 2 })
	for wave = 1, 3 do
		draw.arc(x - 7, y, 2 + wave * 5.5, -45, 45, { stroke = color, width = 2.5 })
	end
end

local function seat(player: NetPlayer, state: NetState, look: any, has_voice: boolean): any
	local standing = if player.is_away then words("Away") elseif player.is_ready then words("Ready") else words("Not ready")
	local function paint(x: number, y: number, width: number, height: number)
		local middle = y + height / 2
		draw.circle(x + 10, middle, 8, if player.is_ready then "#70e0a0" else draw.fade(look.muted, 0.4))
		draw.text(player.name, x + 30, middle, { size = 24, bold = player.number == state.me, color = look.text, valign = "middle" })
		local about = `{words("Wins: {count}", { count = player.wins })}     {standing}`
		draw.text(about, x + 280, middle, { size = 18, color = look.muted, valign = "middle" })
		if player.is_speaking then
			room.draw_speaker(x + width - 14, middle, look.accent)
		end
	end
	local number, is_other = player.number, player.number ~= state.me
	local function set_volume(volume: number)
		net.volume(number, volume)
	end
	local hears, may_kick = is_other and has_voice, is_other and state.may_kick
	return ui.column({
		ui.row({
			ui.canvas(44, paint),
			may_kick and ui.button(words("Kick"), function()
				net.kick(number)
			end, { id = `kick {number}`, width = 110, height = 44, size = 20 }),
		}),
		hears and ui.row({
			ui.slider(words("Volume"), player.volume, set_volume, { id = `volume {number}`, max = 2, height = 44 }),
			ui.toggle(words("Mute"), player.volume == 0, function(mutes: boolean)
				set_volume(if mutes then 0 else 1)
			end, { id = `mute {number}`, width = 200, height = 44 }),
		}),
		gap = 4,
	})
end

local function arena(state: NetState): any
	local titles = {}
	for position, name in state.arenas do
		titles[position] = words(levels.title(name))
	end
	return #titles > 1 and ui.choice(words("Arena"), titles, table.find(state.arenas, state.arena) or 1, function(position: number)
		net.choose(state.arenas[position])
	end, { id = "arena", disabled = state.leader ~= state.me })
end

local function chat(self: any, state: NetState, look: any): any
	local function paint(x: number, y: number, width: number, height: number)
		local bottom = y + height - 8
		draw.rect(x, y, width, height, { fill = look.track, radius = look.radius })
		for index = #state.chat, 1, -1 do
			local style: DrawText = { size = CHAT_SIZE, color = look.text, wrap = width - 24 }
			local text = `{state.chat[index].name}: {state.chat[index].text}`
			local _, tall = draw.measure(text, style)
			bottom -= tall + 4
			if bottom < y then
				break
			end
			draw.text(text, x + 12, bottom, style)
		end
	end
	local function say()
		local line: string = self.line
		if #line > 0 then
			net.say(line)
		end
		self.line = ""
	end
	return ui.column({
		ui.canvas(CHAT_LINES * CHAT_SIZE * 1.5, paint),
		ui.entry("", self.line, function(typed: string)
			self.line = typed
		end, { id = "chat", most = 120, hint = words("Say something"), on_submit = say }),
		width = 440,
	})
end

function room.view(self: any, state: NetState, options: { [string]: any }): any
	local me, look = numbered(state, state.me), options.look
	local is_ready = me ~= nil and me.is_ready
	local seats: any = { gap = 6, height = 194 }
	for position, player in state.players do
		seats[position] = seat(player, state, look, options.talk ~= nil)
	end
	if #state.players == 1 and state.seats > 1 then
		table.insert(seats, ui.text(words("Waiting for others to join…"), { muted = true, size = 20 }))
	end
	local label = if is_ready then words("Not ready") elseif self.played_with > 0 then words("Rematch") else words("Ready")
	local voice = if state.voice == "listening" then words("Voice (no microphone)") else words("Voice")
	local choices = ui.column({
		ui.list(seats),
		arena(state),
		options.talk ~= nil and ui.toggle(voice, state.voice ~= "off", net.voice, { id = "voice" }),
		ui.row({
			ui.button(label, function()
				net.ready(not is_ready)
			end, { id = "ready", focus = true }),
			options.bots == true and state.is_host and #state.players < state.seats and ui.button(words("Add a bot"), net.add_bot, { id = "bot" }),
			ui.button(words("Leave"), net.leave, { id = "leave" }),
		}),
	})
	local port = string.match(state.address, "^0%.0%.0%.0:(%d+)")
	return ui.column({
		ui.heading(if self.played_with > 0 then room.verdict(state) else words(options.heading or words("Network game"))),
		ui.text(if port then words("Hosting on UDP port {port}", { port = port }) else `{words("Address")}: {state.address}`, { muted = true, size = 18 }),
		ui.row({ choices, chat(self, state, look), gap = 24 }),
		state.voice == "on" and ui.hints({ { options.talk, words("Hold to talk") } }),
		panel = true,
		padding = 26,
		width = 1160,
	})
end

return room
