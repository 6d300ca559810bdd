--!strict
return kind({
	help = "Solid until a lever opens it.",
	sprite = "art/gate.svg",
	body = { solid = true },
})
