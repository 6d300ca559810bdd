--!strict
local look = require("../lib/look")
local title = require("@kit/screens/title")

-- The logo is the name, so the heading takes no room.
local plain = table.clone(look)
plain.heading_size = 8

return title({
	look = plain,
	logo = "art/logo.svg",
	name = "",
	subtitle = words("The Baron took the town's eight moonstones. Take them back."),
	music = "tiptoe",
})
