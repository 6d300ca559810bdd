--!strict
local look = require("../lib/look")
local title = require("@kit/screens/title")

return title({
	look = look,
	logo = "art/logo.svg",
	name = "",
	subtitle = words("The Baron took the town's eight moonstones. Take them back."),
	music = "tiptoe",
})
