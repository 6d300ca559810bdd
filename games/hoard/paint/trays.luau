--!strict
-- What is laid over the board for a choice: the heroes to choose from, or a meeting or a fight.
local board = require("./board")
local cards = require("../lib/cards")
local dungeon = require("../lib/dungeon")
local faces = require("./faces")
local fights = require("../lib/fights")
local heroes = require("../lib/heroes")
local marks = require("./marks")

type State = any

local MIDDLE, HEIGHT = board.SIZE / 2, 318
local ICONS: { [string]: string } = { attack = "might", wait = "wits", run = "agility" }
local ROWS: { [string]: number } = { attack = 1, wait = 2, run = 3, strike = 1, dodge = 2, trick = 3 }
local TITLES: { [string]: string } = { meet = "Something stirs", fight = "A fight", duel = "A duel" }

local trays = {}

function trays.hero_place(name: string): vector
	local place = cards.row_of[name] - 1
	return vector.create(MIDDLE + (place % 4 - 1.5) * 168, MIDDLE + (place // 4 - 1) * 228)
end

-- The tray keeps to the half of the board that the hero is not in.
local function top_of(view: State): number
	return if dungeon.y[view.heroes[view.seat].cell] < dungeon.HEIGHT / 2 then board.SIZE - HEIGHT - 12 else 12
end

-- Of a throw or a choice, or nil for running from a fight.
function trays.choice_place(view: State, choice: string): vector?
	local is_on_tray = view.phase == "meet" or choice ~= "run"
	return if is_on_tray then vector.create(MIDDLE - 66, top_of(view) + 16 + ROWS[choice] * 76) else nil
end

local function draw_choice(view: State, hero: any, choice: string)
	local at, stat = trays.choice_place(view, choice), fights.STAT[choice]
	if not at then
		return
	end
	local title = string.gsub(choice, "^.", string.upper)
	draw.circle(at.x, at.y, 29, { fill = { from = "#54405c", to = "#2a1e34" } })
	marks.icon(stat or ICONS[choice], at.x, at.y, 36)
	marks.label(title, at.x + 40, at.y - (if stat then 18 else 0), 19, marks.CREAM, "left")
	if stat then
		local text = `{heroes.stat(hero, stat)} {stat}\n+{fights.EDGE} against {fights.BEATS[choice]}`
		draw.text(text, at.x + 40, at.y - 6, { size = 13.5, color = marks.MUTED })
	end
end

local function draw_fight(view: State, here: any)
	local hero, top = view.heroes[here.seat], top_of(view)
	local foe = if view.phase == "meet" then "Monster" else view.monster
	if view.phase == "duel" then
		foe = view.heroes[if here.seat == view.seat then view.defender else view.seat].name
	end
	draw.rect(30, top + 6, 660, HEIGHT, { fill = "#000000c0", radius = 14, blur = 20 })
	draw.rect(30, top, 660, HEIGHT, { fill = "#1e1628", radius = 14, stroke = "#d9ab54", width = 2 })
	marks.label(TITLES[view.phase], MIDDLE, top + 30, 24, marks.GOLD)
	local is_new = false
	for _, line in here.told do
		is_new = is_new or line.card == foe
		if line.throw then
			local text = `{line.throw} {line.ours} against {line.reply} {line.theirs}`
			marks.label(text, MIDDLE, top + HEIGHT - 20, 16, if line.ours > line.theirs then "#b8f0a0" else "#ff8a80")
		end
	end
	faces.card(hero.name, 144, top + 176, 184)
	faces.card(foe, 576, top + 176, 184, if is_new then here.age / 0.5 else 1)
	marks.icon("heart", 122, top + 26, 22)
	marks.label(hero.health, 138, top + 26, 20, marks.CREAM, "left")
	for heart = 1, view.monster_health do
		marks.icon("heart", 576 + (heart - (view.monster_health + 1) / 2) * 26, top + 26, 22)
	end
	for _, move in here.moves do
		draw_choice(view, hero, string.match(move, "%a+$") :: string)
	end
end

function trays.draw(view: State, here: any)
	local is_open = TITLES[view.phase] ~= nil and #here.moves > 0
	local opacity = draw.tween("tray", if is_open then 1 else 0, 0.35, "in_cubic")
	if is_open then
		draw.push({ opacity = opacity })
		draw_fight(view, here)
		draw.pop()
	elseif view.phase == "choose" then
		draw.rect(0, 0, board.SIZE, board.SIZE, "#0c0812c0")
		for _, name in view.decks.heroes.pile do
			faces.card(name, trays.hero_place(name).x, trays.hero_place(name).y, 154)
		end
	end
end

return trays
