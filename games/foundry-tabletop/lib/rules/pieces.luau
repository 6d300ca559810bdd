--!strict
-- The pieces of cards/pieces.toml: their ratings, and the squares that each can attack and see from each pose.
local deck = require("@kit/table/deck")
local map = require("./map")

type Piece = {
	name: string,
	role: string,
	picture: string,
	health: number,
	move: number,
	damage: number,
	-- Its attack zone, each square as (to its right, ahead of it).
	offsets: { vector },
	-- By pose, the squares in its attack zone; by square, the poses that have it in theirs.
	covers: { { number } },
	covered_from: { { number } },
}

local events = deck.of("events")

local function offsets_of(name: string, rows: { string }): { vector }
	local marks, own = {}, nil :: vector?
	for y, row in rows do
		for x = 1, #row do
			local mark = string.sub(row, x, x)
			if mark == "#" then
				table.insert(marks, vector.create(x, -y))
			elseif mark == "^" then
				own = vector.create(x, -y)
			end
		end
	end
	local centre = assert(own, `the zone of {name} in cards/pieces.toml has no ^`)
	for index, mark in marks do
		marks[index] = mark - centre
	end
	return marks
end

local function walk(square: number, facing: number, steps: number): number
	local way = if steps < 0 then map.turned(facing, 2) else facing
	for _ = 1, math.abs(steps) do
		square = if square > 0 then map.places[square].ahead[way] else 0
	end
	return square
end

-- An attack goes straight ahead and then to the side, or the other way round, and never through a wall.
local function square_of(pose: number, offset: vector): number
	local square, facing = map.place_of[pose], map.facing_of[pose]
	local right = map.turned(facing, 1)
	local found = walk(walk(square, facing, offset.y), right, offset.x)
	return if found > 0 then found else walk(walk(square, right, offset.x), facing, offset.y)
end

local function piece_of(row: any): Piece
	local offsets = offsets_of(row.name, row.zone)
	local covers: { { number } }, covered_from: { { number } } = {}, {}
	for place in map.places do
		covered_from[place] = {}
	end
	for pose in map.place_of do
		covers[pose] = {}
		for _, offset in offsets do
			local square = square_of(pose, offset)
			if square > 0 then
				table.insert(covers[pose], square)
				table.insert(covered_from[square], pose)
			end
		end
	end
	return {
		name = row.name,
		role = row.role,
		picture = row.picture,
		health = row.health,
		move = row.move,
		damage = row.damage,
		offsets = offsets,
		covers = covers,
		covered_from = covered_from,
	}
end

local explorer: Piece
local enemies: { Piece } = {}
local boss = 0
for _, row in deck.of("pieces").rows do
	if row.role == "explorer" then
		explorer = piece_of(row)
	else
		table.insert(enemies, piece_of(row))
		boss = if row.role == "boss" then #enemies else boss
	end
end

local pieces = { explorer = explorer, enemies = enemies, BOSS = boss }

-- An enemy's "health", "move" or "damage", with the card that strengthens it.
function pieces.rating(state: any, enemy: number, name: string): number
	local card = events.named[state.upgrades[enemy]]
	return (enemies[enemy] :: any)[name] + (if card and card.effect == name then card.amount else 0)
end

-- The movement that the enemy in play has each turn.
function pieces.movement(state: any): number
	return math.max(1, pieces.rating(state, state.enemy, "move") - state.crippled)
end

-- An enemy sees straight ahead as far as a wall, and all of its attack zone.
function pieces.sees(enemy: number, pose: number, square: number): boolean
	local facing = map.facing_of[pose]
	local along = map.place_of[pose]
	while along > 0 and along ~= square do
		along = map.places[along].ahead[facing]
	end
	return along == square or table.find(enemies[enemy].covers[pose], square) ~= nil
end

return pieces
