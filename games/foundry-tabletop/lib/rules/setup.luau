--!strict
-- What a game in progress holds, and how it starts.
local deck = require("@kit/table/deck")
local events = require("./events")
local map = require("./map")
local pieces = require("./pieces")

-- The explorer chooses to roll or step (`start`) and spends her movement (`fly`). The factory answers her with `choose`
-- and `place` at a door, and with `upgrade` or `crane` for a card. Its own turn is a `patrol` or a `hunt`.
type Phase = "start" | "fly" | "choose" | "place" | "upgrade" | "crane" | "patrol" | "hunt" | "over"

-- A place and a facing in one number: see map.luau.
type Pose = number

type State = {
	phase: Phase,
	hour: number,
	winner: number,
	decks: any,
	rolls: { number }?,

	-- Of whoever is moving.
	points: number,
	has_spent: boolean,
	has_attacked: boolean,
	-- This turn's roll, or 0 after a step, and the last card drawn.
	die: number,
	card: string,

	pose: Pose,
	health: number,
	most_health: number,
	keys: number,
	keys_needed: number,
	-- Damage added to her next attack.
	charge: number,

	-- The piece in play, or 0, and its pose, which is 0 until it is placed.
	enemy: number,
	enemy_pose: Pose,
	wounds: number,
	is_alert: boolean,
	-- Move taken from the piece in play, or else the next.
	crippled: number,
	-- By piece: whether it is out of the game, and the name of the card that strengthens it, or "".
	wrecked: { boolean },
	upgrades: { string },

	-- By area: the name of what it holds, and whether she has reached it.
	holds: { string },
	reached: { boolean },
}

local finds = deck.of("finds")

return function(_: number, options: any): State
	local enemies: number, areas: number = #pieces.enemies, #map.areas
	local decks = { events = deck.new(events.cards), finds = deck.new(finds) }
	assert(#decks.finds.pile == areas, "the board needs as many areas as there are cards in cards/finds.csv")
	local holds = {}
	for area in map.areas do
		holds[area] = deck.draw(decks.finds) :: string
	end
	return {
		phase = "start",
		hour = 1,
		winner = 0,
		decks = decks,
		points = 0,
		has_spent = false,
		has_attacked = false,
		die = 0,
		card = "",
		pose = map.start,
		health = options.health,
		most_health = options.health,
		keys = 0,
		keys_needed = options.keys,
		charge = 0,
		enemy = 0,
		enemy_pose = 0,
		wounds = 0,
		is_alert = false,
		crippled = 0,
		wrecked = table.create(enemies, false) :: any,
		upgrades = table.create(enemies, "") :: any,
		holds = holds,
		reached = table.create(areas, false) :: any,
	}
end
