--!strict
-- The parts of a level that `@kit/screens/match` plays. The player has `@kit/health` and `@kit/aiming`, and its gun has the
-- rivals' kind among its `targets`. The host keeps everyone's health, and these only show it.
-- `blast` is a .particles for whoever loses the last of it.
local aiming = require("@kit/aiming")
local join = require("@kit/join")
local shots = require("@kit/shots")

local arena = {}

local function along(degrees: number): vector
	return vector.create(math.cos(math.rad(degrees)), math.sin(math.rad(degrees)))
end

local function show_health(entity: any, left: number, blast: string?)
	if left == 0 then
		if blast then
			effects.burst(blast, entity.position)
		end
		entity:remove()
	elseif left < entity.health and entity.is_player then
		entity:send("harm", entity.health - left)
	elseif left < entity.health then
		entity.hit_at = game.time()
	end
	if not entity.is_player and left > 0 then
		entity.health = left
	end
end

-- For the kind `start`, of which an arena has one for each seat. `gun` is the player's, which a bot fires too.
function arena.start(rival_kind: string, gun: any, blast: string?): Kind
	local help = "Kept by the match."
	return {
		fields = {
			seat = { type = "integer", default = 1, min = 1, max = 8, help = "Which player starts here, in order of joining." },
			is_mine = { default = false, help = help },
			aim = { default = 0, unit = "°", help = help },
		},

		on_message = function(self: any, name: string, value: any)
			local player = game.player()
			if not player then
				return
			elseif name == "seats" and value.mine == self.seat then
				self.is_mine, player.position = true, self.position
			elseif name == "seats" and value.players[self.seat] then
				game.spawn(rival_kind, self.position, value.players[self.seat])
			elseif name == "news" and self.is_mine then
				self.aim = value.aim or aiming.angle(player)
				if value.fires then
					shots.fire(player, along(self.aim), gun)
				end
				show_health(player, value.health, blast)
			end
		end,
	}
end

-- For the rivals' kind. `gun` draws their shots, and should have no `targets`.
function arena.rival(gun: any, blast: string?): Kind
	local help = "Kept by the match."
	local own: Kind = {
		fields = {
			number = { type = "integer", help = help },
			label = { default = "", help = help },
			health = { type = "integer", help = help },
			side = { default = "rivals", help = help },
			hit_at = { default = -1, unit = "s", help = help },
			aim = { default = 0, unit = "°", help = help },
			fired = { type = "integer", help = help },
			motion = { type = "vector", unit = "cells/s", help = help },
		},

		on_message = function(self: any, name: string, value: any)
			if name ~= "news" then
				return
			end
			local own_news: any = value.rivals[tostring(self.number)]
			if own_news and type(own_news.x) == "number" then
				self.position, self.motion = vector.create(own_news.x, own_news.y), vector.create(own_news.vx, own_news.vy)
				self.aim = own_news.aim
				if own_news.shots ~= self.fired then
					self.fired = own_news.shots
					shots.fire(self, along(self.aim), gun)
				end
			end
			show_health(self, if own_news then own_news.health else 0, blast)
		end,

		on_signal = function(self: any, name: string)
			if name == "harm" then
				game.emit(`hit {self.number}`, self.position)
			end
		end,
	}
	return join({ shots.part(gun), own })
end

return arena
