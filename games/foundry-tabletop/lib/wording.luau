--!strict
-- How each move is offered, and what the player is asked to do.
local combat = require("./rules/combat")
local map = require("./rules/map")
local pieces = require("./rules/pieces")
local preview = require("./preview")
local scene = require("./paint/scene")
local tray = require("./paint/tray")

local SIDES: { [string]: string } = { front = "front", side = "side", behind = "back" }
local RADIUS = scene.SQUARE * 0.4

local wording = {}

local function cost_of(view: any, move: string): number
	return #(preview.route(view, move) :: { number }) - 1
end

local function piece_choice(view: any, enemy: number, label: string): any
	local health, move = pieces.rating(view, enemy, "health"), pieces.rating(view, enemy, "move")
	local help = `Health {health}, move {move}, damage {pieces.rating(view, enemy, "damage")}.`
	return { label = label, help = help, at = tray.piece_centre(enemy) - vector.create(0, 26), radius = 28 }
end

-- Each returns what `describe` does, from the move's second word.
local DESCRIBE: { [string]: (view: any, detail: any, move: string) -> any } = {
	roll = function()
		return { label = "Roll", help = `The die plus {pieces.explorer.move} is your movement. You also draw a card.` }
	end,
	step = function()
		local help = `Only 1 movement, but an attack with it does {combat.AIM} more damage. You also draw a card.`
		return { label = "Take one careful step", help = help }
	end,
	go = function(view, number, move)
		local place, here = map.places[number], map.places[map.place_of[view.pose]]
		local label = if place.area > 0 and not view.reached[place.area]
			then "Search this dark area"
			elseif place.zone == here.zone then "Move here"
			elseif place.zone > 0 then `Enter {map.zones[place.zone].name}`
			else "Leave the zone"
		local help = `Costs {cost_of(view, move)} of {view.points} movement.`
		return { label = label, help = help, at = scene.centre(number), radius = RADIUS }
	end,
	attack = function(view, side, move)
		local damage = combat.damage(view, view.phase == "hunt", table.find(combat.SIDES, side :: string) :: number)
		local cost = cost_of(view, move)
		local help = if cost == 0
			then "From where you are, for 1 movement."
			else `Costs {cost} to get there, and 1 to attack.`
		return { label = `Attack the {SIDES[side]}: {damage} damage`, help = help }
	end,
	turn = function(_, way)
		return { label = `Turn {way}`, help = "A quarter turn costs 1 movement." }
	end,
	["end"] = function()
		return { label = "End the turn" }
	end,
	choose = function(view, enemy)
		return piece_choice(view, enemy, `Send the {pieces.enemies[enemy].name}`)
	end,
	upgrade = function(view, enemy)
		return piece_choice(view, enemy, `{view.card} for the {pieces.enemies[enemy].name}`)
	end,
	place = function(_, pose)
		local label = `Place it facing {map.COMPASS[map.facing_of[pose]]}`
		return { label = label, at = scene.centre(map.place_of[pose]), radius = RADIUS }
	end,
	drag = function(view, place)
		local label = if place == map.place_of[view.pose] then "Leave Hester here" else "Drag Hester here"
		return { label = label, at = scene.centre(place), radius = RADIUS }
	end,
	spin = function(_, facing)
		return { label = `Leave her facing {map.COMPASS[facing]}` }
	end,
	walk = function()
		return { label = "Walk straight on", help = "It stops at a wall, or on seeing Hester." }
	end,
	face = function(_, facing)
		return { label = `Turn to face {map.COMPASS[facing]}`, help = "This takes its whole turn." }
	end,
}

function wording.describe(move: string, view: any): any
	local sort, detail = unpack(string.split(move, " "))
	return DESCRIBE[sort](view, tonumber(detail or "") or detail, move)
end

local function goal(view: any): string
	if view.is_alert then
		return "Wreck the enemy to open the door."
	elseif view.enemy_pose > 0 then
		return "It sees the yellow and red squares, and looks again as it walks."
	end
	return if view.keys >= view.keys_needed then "Make for the Furnace." else "Search the dark areas for keys."
end

function wording.prompt(view: any): string
	local name = if view.enemy > 0 then pieces.enemies[view.enemy].name else ""
	local offer = if view.enemy > 0 and not view.has_attacked then "attack, or pick a ring" else "pick a ring"
	local prompts: { [string]: string } = {
		start = `Hester's turn.\n{goal(view)}`,
		fly = `{view.points} movement: {offer}.\n{goal(view)}`,
		choose = "Factory: choose one of the machines below to send against her.",
		place = `Factory: place the {name} on a ring at the far end, then choose its facing.`,
		upgrade = `Factory: choose one of the pieces below to get the {view.card}.`,
		crane = "Factory: the magnet crane has Hester. Choose how it leaves her.",
		patrol = `Factory: the {name} has not seen her, so it keeps to its patrol.`,
		hunt = `Factory: the {name} hunts.\n{view.points} movement: {offer}.`,
	}
	return prompts[view.phase] or ""
end

return wording
