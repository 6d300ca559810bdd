--!strict
-- A table game's title. It takes the options of the usual one.
local kept = require("@kit/table/kept")
local sheet = require("@kit/screens/sheet")
local title = require("@kit/screens/title")
local ui = require("@kit/ui")

local function resume()
	screens.reset("match", { resumes = true })
end

local function start(): { any }
	return {
		kept.read().sitting ~= nil and ui.button(words("Continue"), resume, { id = "continue" }),
		sheet.opener(words("New game"), "setup"),
		sheet.opener(words("Network game"), "lobby"),
		sheet.opener(words("Rules"), "rules"),
	}
end

return function(given: { [string]: any }?): ScreenDeclaration
	local options = table.clone(given or {} :: { [string]: any })
	options.start = options.start or start
	return title(options)
end
