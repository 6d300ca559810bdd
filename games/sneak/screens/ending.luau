--!strict
local look = require("../lib/look")
local ending = require("@kit/screens/ending")

return ending({
	look = look,
	heading = words("Clean Away"),
	text = words("By dawn all eight moonstones are back in the town clock, and nobody saw a thing."),
	music = "tiptoe",
})
