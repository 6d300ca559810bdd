--!strict
local memory = require("../lib/memory")

local CARRIED_AS: { [string]: string } = { key = "keys", coins = "coins", gems = "gems" }

return kind({
	help = "Gives what it holds when touched, once. Its name must be the only such in the level. Stand it on a plinth.",
	model = "models/chest.model",
	size = { 1.7, 1.7, 1 },
	fields = {
		item = { default = "coins", options = { "coins", "gems", "key" } },
		count = { type = "integer", default = 1, min = 1, max = 999 },
		opened = { default = false },
	},

	on_start = function(self: Chest)
		if self.opened or memory.has(self) then
			self.opened = true
			self:animate("opened")
		end
	end,

	on_enter = function(self: Chest, other: Entity)
		if self.opened or not other.is_player then
			return
		end
		self.opened = true
		memory.keep(self)
		game.add(CARRIED_AS[self.item], self.count)
		self:animate("open")
		sound.play("chest")
		effects.burst("treasure", self.position + vector.create(0, 0, 0.6), { tint = if self.item == "gems" then "#80f0ff" else "#ffd870" })
		game.emit("found", self.position)
	end,
})
