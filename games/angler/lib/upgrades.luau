--!strict
-- The three kinds of upgrade: the kind that lies in a level, what the save knows of them, and their dials.
local dial = require("@kit/dial")

local upgrades = { NAMES = { "battery", "fins", "stomach" }, MOST = 3 }

local COLORS: { [string]: string } = { battery = "#ffd84a", fins = "#5fe8c0", stomach = "#ff8fa8" }
local ICONS: { [string]: string } = {
	battery = "art/battery_icon.svg",
	fins = "art/fins_icon.svg",
	stomach = "art/stomach_icon.svg",
}

function upgrades.kind(name: string, help: string): Kind
	return kind({
		help = `{help} A level holds at most one.`,
		sprite = name,
		size = { 1.4, 1.4 },

		on_start = function(self: Entity)
			if table.find(carry.taken, name) then
				self:remove()
			end
		end,

		on_enter = function(self: Entity, fish: Entity)
			game.add(name)
			game.emit(name)
			fish:send("upgraded")
			sound.play("upgrade")
			effects.burst("sparkle", self.position, { tint = COLORS[name] })
			self:remove()
		end,

		draw = function()
			draw.body()
			draw.light(0, 0, 170, { color = COLORS[name] })
		end,
	})
end

function upgrades.found_in(level: string): { string }
	return save.found[level] or {}
end

function upgrades.count(name: string): number
	local count = 0
	for _, names in save.found do
		count += if table.find(names, name) then 1 else 0
	end
	return math.min(count, upgrades.MOST)
end

function upgrades.keep(level: string, name: string)
	local found = table.clone(save.found)
	found[level] = { name, table.unpack(upgrades.found_in(level)) }
	save.found = found
end

function upgrades.draw(name: string, x: number, y: number, radius: number, filled: number, parts: number?)
	dial(x, y, radius, filled, { parts = parts or upgrades.MOST, color = COLORS[name], plate = "#071226", icon = ICONS[name] })
end

return upgrades
