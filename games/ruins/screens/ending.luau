--!strict
local campaign = require("@kit/campaign")
local front = require("../lib/front")
local look = require("../lib/look")
local ui = require("@kit/ui")

local CHESTS = 12

local function leave()
	screens.reset("title")
end

return ui.screen({
	look = look,
	fields = { coins = { default = 0 }, gems = { default = 0 }, chests = { default = 0 } },
	on_back = leave,
	draw = front.shade,

	on_start = function()
		screens.finish()
		front.show_wood()
	end,

	view = function(self: EndingScreen): any
		local found = { coins = self.coins, gems = self.gems, chests = self.chests, all = CHESTS }
		local panel = ui.column({
			ui.picture("art/sun.svg", 100),
			ui.heading(words("The lamp is lit"), { color = look.accent }),
			ui.text(words("It had been dark for three hundred years. Tonight, no one will be lost in the wood.")),
			ui.text(words("Chests: {chests} of {all}", found), { muted = true }),
			ui.text(words("Coins: {coins}    Gems: {gems}", found), { muted = true }),
			ui.space(8),
			ui.button(words("Play again"), campaign.new_game, { id = "again" }),
			ui.button(words("Title screen"), leave, { id = "title" }),
			panel = true,
			width = 470,
			anchor = { 0.95, 0.5 },
		})
		return ui.layers({ panel })
	end,
})
