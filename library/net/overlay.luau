--!strict
-- For a screen's `draw`: delay, loss and bytes, with the bottom left corner at x, y.
return function(x: number, y: number)
	local state = net.state()
	local text = words("Delay {delay} ms   Loss {loss}%   Sent {sent} B/s   Received {received} B/s", {
		delay = state.delay,
		loss = math.round(state.loss * 100),
		sent = state.sent,
		received = state.received,
	})
	local width = draw.measure(text, { size = 16 })
	draw.rect(x, y - 30, width + 20, 30, { fill = "#000000b0", radius = 6 })
	draw.text(text, x + 10, y - 15, { size = 16, color = "#ffffff", valign = "middle" })
end
