--!strict
return kind({
	help = "A way in and out. The first gate is the first seat's, and so on. Anyone may leave by any.",
	sprite = "art/maze/gate.svg",
})
