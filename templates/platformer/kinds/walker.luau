--!strict
return kind({
	help = "Walks until it meets a wall. Dies when landed on, and otherwise kills.",
	sprite = "walker",
	sounds = { remove = "stomp" },
	fields = {
		speed = { default = 2, min = 0, max = 20, unit = "cells/s" },
		heading = { options = { "left", "right" }, help = "The way that it sets off." },
		careful = { default = false, help = "Turns at ledges instead of falling off them." },
	},
	body = { size = { 0.8, 0.7 } },
	walk = {
		speed = { field = "speed" },
		heading = { field = "heading" },
		turn_at_ledges = { field = "careful" },
	},
	hazard = { stomp = true },
})
