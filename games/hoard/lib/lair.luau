--!strict
-- The dragon's room: finding it by the markers of its column and row, robbing it, and waking the dragon.
local cards = require("./cards")
local deck = require("@kit/table/deck")
local dice = require("./dice")
local dungeon = require("./dungeon")
local heroes = require("./heroes")
local maze = require("./maze")

type State = any
type Hero = any

local WARM = { "The marker of column {line} shows the dragon!", "The marker of row {line} shows the dragon!" }

local lair = {}

-- Columns are lettered and rows are numbered.
function lair.line_name(axis: number, line: number): string
	return if axis == 1 then string.char(64 + line) else tostring(line)
end

-- Turns the markers of a cell that is being explored, and gives whether both show the dragon.
function lair.is_found(state: State, cell: number, say: TableSay): boolean
	local lines = dungeon.lines[cell]
	if not lines then
		return false
	end
	for axis, line in lines do
		if state.markers[axis][line] == 0 then
			state.markers[axis][line] = cell
			if state.lair[axis] == line then
				say(WARM[axis], { line = lair.line_name(axis, line), sound = "omen", pause = 1.5 })
			end
		end
	end
	return state.lair[1] == lines[1] and state.lair[2] == lines[2]
end

function lair.holds(state: State, hero: Hero): boolean
	return hero.status == "inside" and state.tiles[hero.cell] == maze.LAIR
end

-- Once nobody is inside, the dragon cards that were drawn go back.
function lair.settle(state: State, say: TableSay)
	if #state.decks.dragon.discards == 0 then
		return
	end
	for _, hero in state.heroes do
		if lair.holds(state, hero) then
			return
		end
	end
	deck.reshuffle(state.decks.dragon)
	say("The lair is empty, so the dragon cards go back.", {})
end

local function wake(state: State, say: TableSay)
	for seat, hero in state.heroes do
		if lair.holds(state, hero) then
			say("{player} drops {lost} gold to flee.", { player = seat, lost = heroes.gold(hero) })
			heroes.drop_loot(state, hero)
			heroes.step(hero, hero.from)
			hero.order = ""
			if not heroes.calls_on(state, seat, "Ring of Frost", say) then
				local fire = dice.d12(state)
				say("The fire rolls {d12} against {player}.", { player = seat, d12 = fire })
				heroes.wound(state, seat, fire, say)
			end
		end
	end
	state.extra = 0
end

function lair.rob(state: State, hero: Hero, say: TableSay)
	local treasure = deck.draw(state.decks.treasures)
	if treasure then
		table.insert(hero.loot, treasure)
		local values = { player = state.seat, card = treasure, gold = heroes.worth(hero, treasure), sound = "coins" }
		say("{player} takes the {card}, worth {gold}.", values)
	end
	local name = deck.draw(state.decks.dragon) :: string
	if not cards.named[name].wakes then
		deck.discard(state.decks.dragon, name)
		say("The dragon sleeps on.", { card = name, pause = 1.5 })
	elseif heroes.can(hero, "lulls") and not hero.has_sung then
		hero.has_sung = true
		deck.put_back(state.decks.dragon, name)
		say("The dragon stirs, but {player} sings it back to sleep.", { player = state.seat, card = name, pause = 2 })
	else
		deck.discard(state.decks.dragon, name)
		say("The dragon wakes!", { card = name, woke = true, sound = "roar", pause = 3 })
		wake(state, say)
	end
end

return lair
