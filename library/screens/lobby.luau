--!strict
-- Hosts, finds or joins a network game, and then is its lobby. As each match begins it pushes the screen `match`.
--   heading   "Network game" by default
--   bots      true if the game plays by itself when `net.state().is_bot`, to offer practice
--   talk      the button that is held to speak; with none there is no voice
--   remember  a text under [settings] that keeps the player's name
local room = require("@kit/net/room")
local sheet = require("@kit/screens/sheet")
local ui = require("@kit/ui")

local function knock(self: any): { name: string?, password: string? }
	local name: string = self.name
	return { name = if name == "" then words("Player") else name, password = self.password }
end

local function close()
	net.leave()
	sheet.close()
end

local function found_games(self: any, state: NetState): any
	local rows: any = { gap = 8 }
	for _, offer in state.found do
		local label = `{words("Join")}: {offer.name} ({offer.players}/{offer.seats})`
		if offer.has_password then
			label ..= `, {words("with the password above")}`
		end
		table.insert(rows, ui.button(label, function()
			net.join(offer.address, knock(self))
		end, { id = offer.address }))
	end
	return if #rows > 0 then ui.list(rows) else ui.text(words("Looking for games…"), { muted = true })
end

local function ways_in(self: any, state: NetState, options: { [string]: any }): any
	local function rename(typed: string)
		self.name = typed
		if options.remember then
			(settings :: any)[options.remember] = typed
		end
	end
	local function host()
		net.host({ name = knock(self).name, password = self.password })
	end
	local function practise()
		self.wants_bot = true
		net.host({ name = knock(self).name, private = true })
	end
	local function join()
		net.join(self.address, knock(self))
	end
	local function find()
		self.is_looking = true
		net.find()
	end
	return ui.column({
		ui.heading(words(options.heading or words("Network game"))),
		state.why ~= "" and ui.text(state.why, { color = options.look.accent, size = 20 }),
		ui.entry(words("Name"), self.name, rename, { id = "name", most = 16, hint = words("Player") }),
		ui.entry(words("Password"), self.password, function(typed: string)
			self.password = typed
		end, { id = "password", secret = true }),
		ui.row({
			ui.button(words("Host"), host, { id = "host", focus = true }),
			options.bots == true and ui.button(words("Practise with a bot"), practise, { id = "practise" }),
		}),
		ui.row({
			ui.entry(words("Address"), self.address, function(typed: string)
				self.address = typed
			end, { id = "address", most = 80, on_submit = join }),
			ui.button(words("Join"), join, { id = "join", width = 170, disabled = self.address == "" }),
		}),
		ui.button(words("Find games nearby"), find, { id = "find" }),
		self.is_looking and found_games(self, state),
		ui.button(words("Back"), close, { id = "back", width = 240 }),
		panel = true,
		padding = 26,
		width = 820,
	})
end

return function(given: { [string]: any }?): ScreenDeclaration
	local options = sheet.options(given, { "heading", "bots", "talk", "remember" })
	return ui.screen({
		look = options.look,
		fields = {
			name = { default = "" },
			password = { default = "" },
			address = { default = "" },
			line = { default = "", help = "What is being typed to the others." },
			is_looking = { default = false },
			wants_bot = { default = false },
			played_with = { type = "integer", help = "How many played the last match, for as long as all of them stay." },
		},

		on_start = function(self: any)
			self.name = if options.remember then (settings :: any)[options.remember] else ""
		end,

		on_tick = function(self: any)
			local state = net.state()
			if state.phase == "match" then
				self.played_with = #state.players
				screens.push("match")
			elseif state.phase == "lobby" then
				self.is_looking = false
				self.played_with = if #state.players == self.played_with then self.played_with else 0
				if self.wants_bot then
					self.wants_bot = false
					net.add_bot()
				elseif state.is_bot and game.tick() % 30 == 0 then
					net.ready(true)
				end
				room.talk(state, options.talk)
			elseif state.phase == "off" then
				self.played_with = 0
				-- A join that was refused has ended the search.
				if self.is_looking and game.tick() % 60 == 0 then
					net.find()
				end
			end
		end,

		on_back = function(self: any)
			if net.state().phase == "off" then
				sheet.close()
			end
			self.is_looking = false
			net.leave()
		end,

		draw = function()
			sheet.backdrop(options.look)
		end,

		view = function(self: any): any
			local state = net.state()
			if state.phase == "off" then
				return ways_in(self, state, options)
			elseif state.phase == "joining" or state.phase == "returning" then
				local back = ui.button(words("Back"), net.leave, { id = "give up" })
				return ui.column({ ui.heading(words("Connecting…")), ui.text(state.address, { muted = true }), back, panel = true })
			end
			return room.view(self, state, options)
		end,
	})
end
