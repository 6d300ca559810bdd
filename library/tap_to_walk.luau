--!strict
-- Tap or click to walk there round obstacles, twice to run, or hold to follow the pointer. It only works the controls,
-- so the level cannot tell it from a stick. Give a screen `fields`, and call `on_tick` and `draw` from its own.

-- In cells, and in seconds.
local ARRIVED, SLOWING, BEYOND = 0.12, 0.3, 0.4
local DOUBLE_TAP, HOLD, PATIENCE = 0.35, 0.2, 0.25

local tap_to_walk = {}

tap_to_walk.fields = {
	way = { type = "list", help = "The corners that are still to come." },
	hurried = { default = false },
	tapped_at = { default = -1, unit = "s" },
	moved_at = { default = 0, unit = "s" },
} :: { [string]: FieldDeclaration }

local function point(kept: { number }): vector
	return vector.create(kept[1], kept[2])
end

-- A thing stands up from its place on the ground, so a tap on its picture lands behind it.
local function aim(at: vector, usable: { string }): vector
	for _, name in usable do
		for _, thing in game.within(at, vector.create(3, 3), name) do
			local apart, cell = draw.to_pixels(thing.position - at), draw.to_pixels(vector.create(1, 0)).x
			if math.abs(apart.x) < cell * 0.4 and apart.y > -cell * 0.2 and apart.y < cell then
				return thing.position
			end
		end
	end
	return at
end

local function holds(button: string): boolean
	return table.find(controls.buttons(), button) ~= nil and input.held(button)
end

local function is_steered(): boolean
	local by_buttons = holds("left") or holds("right") or holds("up") or holds("down")
	return by_buttons or input.axis("move_x") ~= 0 or input.axis("move_y") ~= 0
end

function tap_to_walk.go(self: any, player: Entity, to: vector)
	local way, last = {}, player.position
	for position, corner in player:way_to(to) do
		way[position], last = { corner.x, corner.y }, corner
	end
	-- A way ends short of something solid, and a door has to be pushed.
	local rest = to - last
	if vector.magnitude(rest) > ARRIVED then
		last += vector.normalize(rest) * math.min(vector.magnitude(rest), BEYOND)
		table.insert(way, { last.x, last.y })
	end
	self.way, self.moved_at = way, screens.age()
end

-- `usable` lists kinds whose pictures can be tapped, as well as the ground.
function tap_to_walk.on_tick(self: any, usable: { string }?)
	local player, pointer, now = game.player(), input.pointer(), screens.age()
	if not player or levels.outcome() ~= "running" or is_steered() then
		self.way = {}
		return
	end
	if pointer and menu.pressed("click") then
		self.hurried, self.tapped_at = now - self.tapped_at < DOUBLE_TAP, now
		tap_to_walk.go(self, player, aim(pointer, usable or {}))
	elseif pointer and menu.held("click") and now - self.tapped_at > HOLD and game.tick() % 6 == 0 then
		tap_to_walk.go(self, player, pointer)
	end

	if vector.magnitude(player.velocity) > 0.3 then
		self.moved_at = now
	elseif now - self.moved_at > PATIENCE then
		self.way = {}
	end
	while self.way[1] and vector.magnitude(point(self.way[1]) - player.position) < ARRIVED do
		table.remove(self.way, 1)
	end
	if self.way[1] then
		local ahead = point(self.way[1]) - player.position
		local runs = table.find(controls.buttons(), "run") and (self.hurried or input.held("run"))
		levels.steer(ahead / math.min(vector.magnitude(ahead), SLOWING), if runs then { "run" } else {})
	end
end

-- A ring on the ground where the walk will end.
function tap_to_walk.draw(self: any, color: string)
	if self.way[1] then
		local at, size = draw.to_pixels(point(self.way[#self.way])), 0.22 + 0.03 * math.sin(draw.time() * 9)
		local radius = draw.to_pixels(vector.create(size, size)).y
		local style: DrawStyle = { stroke = color, fill = draw.fade(color, 0.25), width = radius / 5 }
		draw.push({ level = true })
		draw.ellipse(at.x, at.y, draw.to_pixels(vector.create(size, -size)).x, radius, style)
		draw.pop()
	end
end

return tap_to_walk
