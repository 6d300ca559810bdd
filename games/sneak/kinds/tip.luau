--!strict
return kind({
	help = "A chalk mark. Its words show while the thief is near.",
	sprite = "chalk",
	fields = {
		say = { default = "" },
		teaches = { options = { "nothing", "walk", "run" }, help = "Also shows how, for the controls in use." },
	},
})
