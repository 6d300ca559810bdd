--!strict
return kind({
	help = "Hurts to touch. A strike cuts it down.",
	sprite = "art/bramble.svg",
	sounds = { remove = "stomp" },
	body = { size = { 0.8, 1 } },
	hazard = {},
})
