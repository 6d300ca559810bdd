--!strict
-- Lets the cabinet's jaw work a screen's menu: a short bite is "down", and a long one "accept".
local switches = require("./switches")

-- In ticks.
local LONG_BITE = 42

return function(given: ScreenDeclaration): ScreenDeclaration
	local declared: any = table.clone(given)
	local on_tick = declared.on_tick
	declared.fields = table.clone(declared.fields or {} :: any)
	declared.fields.switches = { type = "list" }
	declared.fields.bitten_for = { default = -1, unit = "ticks", help = "Negative until the jaw has been seen open." }

	function declared.on_tick(self: any)
		if settings.cabinet and screens.on_top() then
			switches.read(self.switches)
			if not switches.is_closed(self.switches, switches.JAW) then
				if self.bitten_for > 0 then
					menu.press(if self.bitten_for >= LONG_BITE then "accept" else "down")
				end
				self.bitten_for = 0
			elseif self.bitten_for >= 0 then
				self.bitten_for += 1
				if self.bitten_for == LONG_BITE then
					sound.play("bell")
				end
			end
		end
		on_tick(self)
	end
	return declared
end
