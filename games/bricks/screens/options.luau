--!strict
local look = require("../lib/look")
local options = require("@kit/screens/options")
local ui = require("@kit/ui")

local function set_helper(on: boolean)
	settings.helper = on
end

return options({
	look = look,
	extra = function(): { any }
		return { ui.toggle(words("Otter plays by itself"), settings.helper, set_helper, { id = "helper" }) }
	end,
})
