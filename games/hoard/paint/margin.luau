--!strict
-- Beside the board: the sun's track, the latest cards and dice, and a plaque for each hero.
local cards = require("../lib/cards")
local dungeon = require("../lib/dungeon")
local faces = require("./faces")
local heroes = require("../lib/heroes")
local marks = require("./marks")
local ui = require("@kit/ui")

type State = any
type Hero = any

local LEFT, WIDTH, STAGE, PLAQUES = 726, 208, 176, 290
local PLAQUE, NOTES, KEY = 76, 104, 640

local function draw_sky(round: number, is_over: boolean)
	local share = draw.tween("sun", (round - 1) / (dungeon.NIGHT - 1), 0.6)
	local late = math.clamp(share * dungeon.NIGHT / dungeon.DUSK, 0, 1) ^ 3
	local sky = { from = draw.mix("#3c78c0", "#2c1c50", late), to = draw.mix("#8cc0e0", "#c8502c", late) }
	draw.rect(LEFT, 6, WIDTH, 56, { fill = sky :: DrawGradient, radius = 8, stroke = "#d9ab54" })
	local function along(part: number): vector
		return vector.create(LEFT + 14 + part * (WIDTH - 28), 31 - math.sin(part * math.pi) * 12)
	end
	for step = 1, dungeon.NIGHT do
		local at = along((step - 1) / (dungeon.NIGHT - 1))
		draw.circle(at.x, at.y, 2, if step >= dungeon.DUSK then "#3a0c30" else "#ffffffb0")
	end
	marks.icon("sun", along(share).x, along(share).y, 24)
	local left = dungeon.DUSK - round + 1
	local text = if left > 1 then `{left} safe turns left` elseif left == 1 then "Last safe turn!" else "Dusk: get out!"
	draw.rect(LEFT + 1, 42, WIDTH - 2, 19, { fill = "#140e18c0", radius = 7 })
	marks.label(`Round {round}`, LEFT + 8, 51.5, 12.5, marks.MUTED, "left")
	if not is_over then
		marks.label(text, LEFT + WIDTH - 8, 51.5, 12.5, if left > 5 then marks.CREAM else "#ffa070", "right")
	end
end

-- Of the latest move that had any, the lines with cards, those with dice, and the first of them all.
local function latest(log: { any }): ({ any }, { any }, any)
	local shown, dice, last = {}, {}, nil
	for position = #log, 1, -1 do
		local line = log[position]
		local name = line.card or line.about
		if last and line.made ~= last.made then
			break
		elseif name and cards.set_of[name] ~= "tiles" and #shown < 2 then
			if shown[1] and (shown[1].card or shown[1].about) == name then
				table.remove(shown, 1)
			end
			table.insert(shown, 1, line)
			last = line
		end
		if (line.d12 or line.sun) and #dice < 4 then
			table.insert(dice, 1, line)
			last = line
		end
	end
	return shown, dice, last
end

local function draw_stage(view: State, here: any)
	local shown, dice, last = latest(here.log)
	local age = if last and here.told[1] and here.told[1].made == last.made then here.age else math.huge
	local owner = view.heroes[last and last.player or math.max(here.seat, 1)]
	if view.phase == "choose" and here.pointed then
		shown = { { about = string.match(here.pointed :: any, " (.+)") } }
	elseif #shown == 0 and owner.name ~= "" then
		shown = { { about = owner.name } }
	end
	local is_pair = #shown == 2
	if last and last.player then
		local glow: DrawStyle = { fill = draw.fade(here.colors[last.player], 0.45), radius = 12, blur = 10 }
		draw.rect(LEFT, STAGE - 109, WIDTH, 218, glow)
	end
	for place, line in shown do
		local turned = if line.card then (age - place * 0.45 + 0.3) / 0.45 else 1
		if is_pair then
			faces.card(line.card or line.about, LEFT + place * 106 - 55, STAGE - 30, 102, turned)
		else
			faces.card(line.card or line.about, LEFT + (if #dice > 0 then 76 else WIDTH / 2), STAGE, 150, turned)
		end
	end
	for place, line in dice do
		local along, rolling = (place - (#dice + 1) / 2) * 52, 1 - draw.ease("out_cubic", math.min(1, age / 0.7))
		local x, y = LEFT + 183, STAGE + along
		if is_pair then
			x, y = LEFT + WIDTH / 2 + along, STAGE + 78
		end
		draw.push({ x = x, y = y - rolling * 50, angle = rolling * 540 })
		if line.d12 then
			marks.d12(if rolling > 0.1 then (line.d12 + age // 0.06 * 5) % 12 + 1 else line.d12, 46)
		else
			marks.sun_die(line.sun, 46)
		end
		draw.pop()
	end
end

local function draw_belongings(hero: Hero, y: number)
	local names = table.move(hero.trophies, 1, #hero.trophies, #hero.gear + 1, table.clone(hero.gear))
	for place, name in names do
		marks.face(name, LEFT + 62 + (place - 1) * math.min(20, 90 / #names), y + 57, 15, 14, "#100b18")
	end
	local ring = hero.secret[1] or hero.shown[1]
	if ring then
		draw.push({ opacity = if hero.is_ring_spent then 0.35 else 1 })
		marks.icon("ring", LEFT + WIDTH - 12, y + 64, 16)
		local name = if cards.named[ring] then string.match(ring, "%a+$") else "?"
		marks.label(name or "", LEFT + WIDTH - 22, y + 65, 10, "#d4b8ff", "right")
		draw.pop()
	end
end

local function draw_notes(hero: Hero, y: number)
	local ring = cards.named[hero.secret[1] or hero.shown[1] or ""]
	local state = if hero.is_ring_spent then "spent" elseif #hero.secret > 0 then "secret" else "shown"
	local style = { size = 12.5, color = marks.CREAM, wrap = WIDTH - 16, align = "left" }
	draw.line(LEFT + 8, y, LEFT + WIDTH - 8, y, "#ffffff20", 1)
	ui.fit(cards.named[hero.name].text, LEFT + 8, y + 2, WIDTH - 16, 38, style)
	marks.label(if ring then `{ring.name} ({state})` else "Wears no ring", LEFT + 8, y + 52, 12.5, "#d4b8ff", "left")
	ui.fit(if ring then ring.text else "", LEFT + 8, y + 61, WIDTH - 16, 38, style)
end

local function draw_plaque(hero: Hero, seat: number, here: any, y: number, height: number)
	local card, color = cards.named[hero.name], here.colors[seat]
	local lit = draw.tween(`lit {seat}`, if seat == here.turn then 1 else 0, 0.2)
	local fill: DrawGradient = { from = draw.mix("#2c2238", color, 0.1 + 0.2 * lit), to = "#1e1628" }
	local edge = draw.fade(color, 0.35 + 0.65 * lit)
	draw.rect(LEFT, y, WIDTH, height, { fill = fill, radius = 8, stroke = edge, width = 2 })
	marks.face(hero.name, LEFT + 8, y + 8, 46, 60, color)
	if hero.status ~= "inside" then
		draw.rect(LEFT + 8, y + 8, 46, 60, "#100b18b0")
		marks.icon(if hero.status == "dead" then "skull" else "sun", LEFT + 31, y + 32, 30)
		marks.label(hero.status, LEFT + 31, y + 57, 12, marks.CREAM)
	end
	marks.label(hero.name, LEFT + 62, y + 14, 14.5, marks.CREAM, "left")
	marks.icon("heart", LEFT + 150, y + 14, 13)
	marks.label(`{hero.health}/{card.most_health}`, LEFT + WIDTH - 8, y + 14, 13, marks.CREAM, "right")
	local share = draw.tween(`health {seat}`, hero.health / card.most_health, 0.6)
	draw.rect(LEFT + 62, y + 25, 138, 6, { fill = "#0c0812", radius = 3 })
	draw.rect(LEFT + 62, y + 25, 138 * share, 6, { fill = draw.mix("#f04030", "#68c860", share), radius = 3 })
	for place, stat in faces.STATS do
		local value = heroes.stat(hero, stat)
		marks.icon(stat, LEFT + 24 + place * 46, y + 44, 17)
		local ink = if value > card[stat] then marks.GOLD else marks.CREAM
		marks.label(value, LEFT + 36 + place * 46, y + 44, 15, ink, "left")
	end
	draw_belongings(hero, y)
	if height > PLAQUE then
		draw_notes(hero, y + PLAQUE)
	end
end

local function draw_key()
	local uses = { "Might: strikes", "Agility: dodges, most traps", "Wits: tricks, searches" }
	for place, stat in faces.STATS do
		marks.icon(stat, LEFT + 16, KEY + place * 22 - 6, 17)
		draw.text(uses[place], LEFT + 32, KEY + place * 22 - 6, { size = 13, color = marks.MUTED, valign = "middle" })
	end
end

return function(view: State, here: any)
	draw.rect(720, 0, 220, 720, { fill = { from = "#221a2c", to = "#120d19" } })
	draw_sky(view.round, view.phase == "over")
	draw_stage(view, here)
	local y = PLAQUES
	for seat, hero in view.heroes do
		local height = if seat == here.seat then PLAQUE + NOTES else PLAQUE
		if hero.name ~= "" then
			draw_plaque(hero, seat, here, y, height)
			y += height + 5
		end
	end
	if y <= KEY then
		draw_key()
	end
end
