--!strict
-- The three ways that the teeth get set. Each gives whether the jaw is shut.
local croc = require("./croc")
local switches = require("./switches")

local hands = {}

local function set(self: PlayScreen, slot: number, tooth: number)
	if self.teeth[slot] ~= tooth then
		self.teeth[slot] = tooth
		sound.play("tooth", { pitch = 1 + tooth / 4, pan = (slot - 3.5) / 4 })
	end
end

local function turn(self: PlayScreen, slot: number, by: number)
	self.slot = slot
	set(self, slot, (self.teeth[slot] + by) % (croc.TYPES + 1))
end

function hands.cabinet(self: PlayScreen): boolean
	switches.read(self.switches)
	for slot = 1, croc.SLOTS do
		set(self, slot, (switches.tooth(self.switches, slot)))
	end
	return switches.is_closed(self.switches, switches.JAW)
end

function hands.player(self: PlayScreen): boolean
	local cursor = menu.cursor()
	if not self.is_shut then
		local across = if menu.repeated("right") then 1 elseif menu.repeated("left") then -1 else 0
		self.slot = (self.slot + across - 1) % croc.SLOTS + 1
		if menu.pressed("up") or menu.pressed("down") then
			turn(self, self.slot, if menu.pressed("up") then 1 else -1)
		end
		for slot = 1, croc.SLOTS do
			local off = cursor and vector.abs(cursor - croc.slot(slot))
			if table.find(menu.keys_down(), tostring(slot)) or (menu.pressed("click") and off and off.x < 52 and off.y < 80) then
				turn(self, slot, 1)
			end
		end
	end
	local is_on_food = cursor ~= nil and math.abs(cursor.x - 640) < 330 and cursor.y < 450
	return input.held("jaw") or menu.held("click") and (self.is_shut or menu.pressed("click") and is_on_food)
end

function hands.demonstration(self: PlayScreen, pattern: { number }): boolean
	local beat = math.round(screens.age() * 60)
	for slot, tooth in pattern do
		if self.teeth[slot] ~= tooth then
			if beat % 16 == 0 and not self.is_shut then
				turn(self, slot, 1)
			end
			return self.is_shut and beat % 50 >= 28
		end
	end
	return beat % 50 == 28 or self.is_shut and beat % 50 > 28
end

return hands
