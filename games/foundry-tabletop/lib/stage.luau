--!strict
-- Sets up positions for tests/. Squares are named by their column and row on the board.
local map = require("./rules/map")
local pieces = require("./rules/pieces")
local rules = require("../rules")

local stage = {}

function stage.place(x: number, y: number): number
	return map.place_at(vector.create(x + 0.5, y + 0.5))
end

function stage.pose(x: number, y: number, way: string): number
	return map.pose(stage.place(x, y), table.find(map.COMPASS, way) :: number)
end

function stage.go(x: number, y: number): string
	return `go {stage.place(x, y)}`
end

function stage.piece(name: string): number
	for enemy, piece in pieces.enemies do
		if piece.name == name then
			return enemy
		end
	end
	error(`there is no {name}`)
end

-- The marked space outside a zone's door, as a pose.
function stage.outside(zone: string): number
	for _, door in map.doors do
		if map.zones[door.zone].name == zone then
			return map.pose(door.space, 1)
		end
	end
	error(`there is no door to {zone}`)
end

-- A game in which Hester is about to roll, with an enemy in play if one is named.
function stage.game(pose: number?, enemy: string?, enemy_pose: number?): any
	local state = rules.start(2)
	state.pose = pose or state.pose
	state.enemy, state.enemy_pose = if enemy then stage.piece(enemy) else 0, enemy_pose or 0
	return state
end

-- Makes this card the next to be drawn.
function stage.stack(state: any, name: string)
	local events = state.decks.events
	table.move(events.pile, 1, #events.pile, #events.discards + 1, events.discards)
	events.pile = { table.remove(events.discards, table.find(events.discards, name)) }
end

function stage.roll(state: any, pips: number, card: string?): { any }
	stage.stack(state, card or "All quiet")
	state.rolls = { pips }
	return rules.play(state, "roll")
end

-- Hester takes a turn in which she does nothing.
function stage.wait(state: any)
	stage.roll(state, 1)
	rules.play(state, "end")
end

function stage.may(state: any, move: string): boolean
	return table.find(rules.moves(state), move) ~= nil
end

return stage
