--!strict
-- The strip beneath the town: each player's markers and stalls, the neutral pile, and the bag.
local figures = require("./figures")
local places = require("./places")
local states = require("../state")
local ui = require("@kit/ui")

type State = any -- As in lib/state.luau.

local MUTED = "#e2cba6"

local function draw_mat(view: State, number: number, here: any)
	local seat, at, color = view.seats[number], places.mat(number), here.colors[number]
	local lit = draw.tween(`mat {number}`, if here.turn == number then 1 else 0, 0.25)
	local fill, edge = draw.mix("#24160d", color, 0.1 + 0.2 * lit), draw.fade(color, 0.35 + 0.65 * lit)
	draw.rect(at.x, at.y, places.MAT_WIDTH, 85, { fill = fill, radius = 10, stroke = edge, width = 2 })
	local name = { size = 16, bold = true, color = figures.CREAM, align = "left" }
	ui.fit(here.names[number] or "", at.x + 10, at.y + 5, 100, 24, name)
	if not view.until_full then
		figures.stall(places.supply(number), 0.55, color)
		figures.label(seat.stalls, at.x + 153, at.y + 17, 17, if seat.stalls <= 4 then "#ffd24a" else figures.CREAM)
	end
	for slot, marker in seat.markers do
		local turned = draw.tween(`marker {number} {slot}`, if marker.is_used then 1 else 0, 0.35, "linear")
		local face = if marker.is_own then color else figures.NEUTRAL
		figures.marker(places.marker(number, slot), 19, face, marker.size, turned)
	end
end

local function draw_pile(view: State)
	local top = #view.claims + 1
	for position = #states.NEUTRAL_PILE, top, -1 do
		local at = places.PILE + vector.create(0, 10 - (#states.NEUTRAL_PILE - position) * 2.5)
		figures.marker(at, 19, figures.NEUTRAL, states.NEUTRAL_PILE[position], 0)
	end
	figures.label("Neutral", places.PILE.x, places.HEIGHT + 89, 12, MUTED)
end

local function draw_bag(view: State)
	draw.image("art/bag.svg", places.BAG.x, places.BAG.y - 2, { height = 66, align = "centre", valign = "middle" })
	figures.label(#view.decks.bag.pile, places.BAG.x, places.BAG.y + 10, 20, figures.CREAM)
	figures.label("Visitors", places.BAG.x, places.HEIGHT + 89, 12, MUTED)
end

local function draw_counter(view: State)
	local at = places.CARD
	local round = if view.is_last_round then "Last round" else `Round {view.round}`
	figures.label(round, at.x, at.y - 28, 14, if view.is_last_round then "#ffd24a" else MUTED)
	if view.has_begun then
		figures.label(view.actions, at.x, at.y + 4, 36, figures.CREAM)
		figures.label(if view.actions == 1 then "Action" else "Actions", at.x, places.HEIGHT + 89, 12, MUTED)
	end
end

return function(view: State, here: any)
	local top = places.HEIGHT
	draw.rect(0, top, places.WIDTH, 100, { fill = { from = "#6e4729", to = "#432916" } })
	for grain = 1, 24 do
		local x, y = draw.random(grain, 1) * places.WIDTH - 100, top + 6 + draw.random(grain, 2) * 92
		draw.line(x, y, x + 260, y, "#24160d30", 1)
	end
	draw.rect(0, top, places.WIDTH, 3, "#d9a94e")
	for number in view.seats do
		draw_mat(view, number, here)
	end
	draw_pile(view)
	draw_counter(view)
	draw_bag(view)
end
