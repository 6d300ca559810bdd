--!strict
local memory = require("../lib/memory")

return kind({
	help = "Uses up a key, and stays open. Its name must be the only such in the level.",
	model = "models/door.model",
	size = { 2.4, 0.5, 3.2 },
	body = { solid = true },

	on_start = function(self: Door)
		if memory.has(self) then
			self.solid = false
			self:animate("opened")
		end
	end,

	on_enter = function(self: Door, other: Entity)
		if not (self.solid and other.is_player) then
			return
		elseif carry.keys == 0 then
			game.emit("locked")
			return
		end
		carry.keys -= 1
		self.solid = false
		memory.keep(self)
		self:animate("open")
		sound.play("door")
		game.emit("unlocked")
	end,
})
