--!strict
return kind({
	help = "Never breaks.",
	sprite = "art/rock.svg",
})
