-- Positions and lengths are in cells, with y pointing down. Times are in seconds.

declare extern type Entity with
	-- The centre of its body. Setting it passes through whatever is between.
	position: vector
	-- In cells a second.
	velocity: vector
	facing: vector
	-- Whether it stops other bodies.
	solid: boolean
	-- Two bodies meet only if their masks share a bit.
	mask: number
	-- While it is set, its patrol stands still and leaves `facing` to you.
	halted: boolean

	-- The rest can only be read, and `exists` alone once the entity is removed.
	exists: boolean
	kind: string
	name: string
	size: vector
	on_ground: boolean
	is_player: boolean
	-- Counting from 1.
	player: number?

	-- It goes when the handler returns. Removing a player ends the attempt.
	function remove(self): ()
	-- Calls its `on_hurt`, or removes it if it has none.
	function hurt(self, by: Entity?): ()
	-- Throws it against its gravity, just hard enough to rise by `height`.
	function launch(self, height: number): ()
	-- Slides it up to 4 cells each way. Gives the normal of what stopped it, or zero.
	function move(self, by: vector): vector
	-- Shows this animation of its sprite from the start; nil goes back to the one that suits its motion.
	function animate(self, animation: string?): ()
	-- Calls its `on_timer` later, in place of any timer of that name.
	function after(self, seconds: number, name: string): ()
	function cancel(self, name: string): ()
	-- Calls its `on_signal` when this handler returns.
	function send(self, name: string, value: any?): ()
	function overlapping(self, kind: string?): { Entity }
	-- The first solid thing on the line from its centre to `to`.
	function cast(self, to: vector): { position: vector, normal: vector, entity: Entity? }?
	-- Whether it is inside a solid entity, or would be with this mask.
	function is_stuck(self, mask: number?): boolean
	-- The outline of what its `sight` covers, from its centre.
	function view(self): { vector }
	-- The corners of a short way round obstacles to `to`, or as near to it as it can get. Gravity is not considered.
	function way_to(self, to: vector): { vector }
end
--[[ For example:
return kind({
	on_start = function(self: Entity)
		local wall = self:cast(self.position + vector.create(10, 0))
		print(wall and wall.position.x) --> 6
	end,
})
]]

declare game: {
	player: (number: number?) -> Entity?,
	-- In the order that they update in.
	find: (kind: string?) -> { Entity },
	within: (centre: vector, size: vector, kind: string?) -> { Entity },
	spawn: (kind: string, at: vector, fields: { [string]: any }?) -> Entity,
	-- Finishes the level, and leads to `level` or else to the next in game.toml.
	finish: (level: string?) -> (),
	-- Adds to a carried number, 1 by default, without reading it: the search can then ignore a mere score.
	add: (name: string, amount: number?) -> (),
	-- Whether a solid tile covers this point.
	is_solid: (at: vector) -> boolean,
	-- The top left and the bottom right corner of the level.
	bounds: () -> (vector, vector),
	level: () -> string,
	tick: () -> number,
	time: () -> number,
	-- Tells whatever listens, such as the editor's console. It cannot affect play.
	emit: (name: string, at: vector?) -> (),
}
--[[ For example:
return kind({
	on_start = function(self: Entity)
		game.spawn("coin", self.position + vector.create(3, -1))
		print(#game.find("coin")) --> 2
	end,
})
]]

declare input: {
	held: (button: string, player: number?) -> boolean,
	pressed: (button: string, player: number?) -> boolean,
	released: (button: string, player: number?) -> boolean,
	-- From -1 to 1.
	axis: (name: string, player: number?) -> number,
	pointer: (player: number?) -> vector?,
}
--[[ For example:
return kind({
	on_tick = function(self: Entity)
		if input.pressed("jump") then
			self:launch(2)
		end
	end,
})
]]

-- A gradient runs downward unless it has an `angle`.
export type DrawGradient = { from: string, to: string, angle: number?, radial: boolean? }
-- A colour alone fills the shape. `width` is the stroke's, and `blur` softens the edge, as for a shadow or a glow.
export type DrawStyle = string | {
	fill: (string | DrawGradient)?,
	stroke: string?,
	width: number?,
	radius: number?,
	blur: number?,
}
export type DrawText = {
	-- 20 by default.
	size: number?,
	color: string?,
	-- A file in fonts/, less its ending. What it lacks comes from the game's other fonts, or the kit's.
	font: string?,
	bold: boolean?,
	italic: boolean?,
	-- The width past which lines break.
	wrap: number?,
	-- Which part of the text is at x: "left", "centre" or "right". And at y: "top", "middle" or "bottom".
	align: string?,
	valign: string?,
	-- How many characters show.
	reveal: number?,
}
export type DrawPicture = {
	-- With only one of these it keeps its proportions.
	width: number?,
	height: number?,
	align: string?,
	valign: string?,
	-- A negative one mirrors.
	scale: (number | vector)?,
	angle: number?,
	tint: string?,
	opacity: number?,

	-- For a sprite. `time` is how far into the animation it is, by default `draw.time()`.
	animation: string?,
	time: number?,
	facing: vector?,

	-- For an image. `part` is { x, y, width, height }; `border` is the pixels on each side that do not stretch.
	part: { number }?,
	border: number?,
	tiled: boolean?,
	scroll: vector?,
}
export type DrawGroup = {
	-- Starts from the level's own pixels as the camera shows them, or from an entity's centre there.
	level: boolean?,
	entity: Entity?,
	x: number?,
	y: number?,
	angle: number?,
	scale: (number | vector)?,
	opacity: number?,
	tint: string?,
	-- "normal", "add", "multiply", "screen" or "erase".
	blend: string?,
	-- { x, y, width, height }
	clip: { number }?,
	-- Draws the group aside first, so that it fades and blends as one picture.
	flatten: boolean?,
	-- Shows the group through effects/NAME.wgsl, which gets `values` and can read the target `other`.
	effect: string?,
	values: { [string]: any }?,
	other: string?,
	-- Keeps the group under this name, for `draw.target` and `other`, in place of showing it.
	target: string?,
	-- The share of the screen's pixels, each way, that drawing aside uses.
	resolution: number?,
}

export type DrawModel = {
	-- In cells from the entity's centre, with z toward the viewer.
	at: vector?,
	-- Clockwise on the screen; and before that, about the model's own x and its upright axis.
	angle: number?,
	tilt: vector?,
	scale: (number | vector)?,
	tint: string?,
	-- From 0 to 1, how white it is.
	flash: number?,
	animation: string?,
	time: number?,
	-- For the model "light".
	strength: number?,
	range: number?,
}

-- For a kind's or a screen's `draw` handler. Its lengths are pixels, and its angles degrees, clockwise from the right.
-- A colour is "#rrggbb", "#rrggbbaa" or a name under [palette].
declare draw: {
	rect: (x: number, y: number, width: number, height: number, style: DrawStyle) -> (),
	circle: (x: number, y: number, radius: number, style: DrawStyle) -> (),
	ellipse: (x: number, y: number, radius_x: number, radius_y: number, style: DrawStyle) -> (),
	-- Filled, it is a slice of a pie; with only a stroke, a part of a ring.
	arc: (x: number, y: number, radius: number, from: number, to: number, style: DrawStyle) -> (),
	line: (x1: number, y1: number, x2: number, y2: number, color: string, width: number?) -> (),
	lines: (points: { vector }, color: string, width: number?) -> (),
	polygon: (points: { vector }, style: DrawStyle) -> (),
	text: (words: string | number, x: number, y: number, options: DrawText?) -> (),
	-- The width and the height that `draw.text` would take.
	measure: (words: string | number, options: DrawText?) -> (number, number),
	-- A .sprite of art/, with its middle at x, y.
	sprite: (name: string, x: number, y: number, options: DrawPicture?) -> (),
	-- The fastest way to draw thousands.
	sprites: (name: string, places: { vector }, options: DrawPicture?) -> (),
	-- A picture by its path, with its top left corner at x, y.
	image: (path: string, x: number, y: number, options: DrawPicture?) -> (),
	-- A .particles of art/, `age` seconds after its start. Another `seed` scatters them another way.
	particles: (
		name: string,
		x: number,
		y: number,
		options: { age: number?, seed: number?, angle: number?, tint: string? }?
	) -> (),
	-- For a kind, in a level in relief: a model's file or a block. Groups do not apply to it.
	model: (name: string, options: DrawModel?) -> (),
	-- Fills the screen with a moment of a .cutscene of cutscenes/.
	cutscene: (name: string, seconds: number) -> (),

	-- What it says holds until the matching `pop`.
	push: (group: DrawGroup) -> (),
	pop: () -> (),
	-- In a kind: the entity as it would look with no `draw` handler.
	body: () -> (),
	-- In a screen: its level, or the layers and groups named. Without this the level lies beneath everything.
	level: (layers: { string }?) -> (),
	target: (name: string) -> (),
	-- With a `spread` it is a cone toward `angle`. It shows only in `darkness`.
	light: (x: number, y: number, radius: number, options: { color: string?, angle: number?, spread: number? }?) -> (),
	-- Darkens all that is drawn so far to this colour, except around the lights. From a kind, it darkens the level.
	darkness: (color: string) -> (),

	-- Seconds since the level or the screen began. It goes on after a level has ended.
	time: () -> number,
	-- A number, vector or colour that glides to `target` whenever that changes. Each entity has its own names.
	tween: <T>(name: string, target: T, seconds: number, easing: string?) -> T,
	-- A distance in cells, as pixels.
	to_pixels: (cells: vector) -> vector,

	-- These four work anywhere. An easing is "linear", or "in_", "out_" or "in_out_" before "sine", "quad", "cubic",
	-- "expo", "back", "elastic" or "bounce".
	ease: (easing: string, time: number) -> number,
	mix: (from: string, to: string, share: number) -> string,
	fade: (color: string, opacity: number) -> string,
	-- From 0 up to 1, and always the same for the same numbers.
	random: (seed: number, second_seed: number?) -> number,
}
--[[ For example:
return kind({
	draw = function(_: Entity, width: number, height: number)
		draw.push({ angle = draw.time() * 90 })
		draw.rect(-width / 2, -height / 2, width, height, { fill = "#ffcb52", radius = 6 })
		draw.pop()
		draw.text("!", 0, 0, { align = "centre", valign = "middle" })
	end,
})
]]

-- For a kind's other handlers. Positions and lengths are in cells. They cannot affect play.
declare effects: {
	-- Starts a .particles of art/.
	burst: (name: string, at: vector, options: { angle: number?, tint: string? }?) -> (),
	-- Shakes the camera, by 0.25 cells for 0.3 seconds unless told otherwise.
	shake: (strength: number?, seconds: number?) -> (),
	-- Shakes the pad, with a strength from 0 to 1: by default 0.6, for 0.2 seconds.
	rumble: (strength: number?, seconds: number?) -> (),
}
--[[ For example:
return kind({
	on_enter = function(self: Entity)
		effects.burst("dust", self.position)
		effects.shake(0.2)
	end,
})
]]

-- A sound's name is its file's in sounds/, less the ending. `volume` and `pitch` are factors; `pan` is from -1 to 1.
declare sound: {
	-- From `at`, it pans and fades with the camera. One that loops goes on until it is stopped or the level ends.
	play: (name: string, options: { volume: number?, pitch: number?, pan: number?, at: vector?, loop: boolean? }?) -> (),
	-- Stops the effect of this name that loops, or all that do.
	stop: (name: string?, fade: number?) -> (),
	-- Crosses over to a tune, which loops, or with nil to silence. The fade is 1 second by default.
	music: (name: string?, fade: number?) -> (),
	-- Sets "master", "music" or "effects". What is left out goes back to its default.
	bus: (name: string, options: { volume: number?, pitch: number?, pan: number?, fade: number? }?) -> (),
}
--[[ For example:
return kind({
	on_enter = function(self: Entity)
		sound.play("jump", { pitch = 1.5, at = self.position })
	end,
})
]]

-- A setting is a value, or the name of the field that holds it.
export type FromField = { field: string }
export type Amount = number | FromField
export type Switch = boolean | FromField
export type Word = string | FromField
export type Pair = { number } | vector | FromField

export type FieldDeclaration = {
	type: string?,
	default: any?,
	min: number?,
	max: number?,
	unit: string?,
	help: string?,
	options: { string }?,
}

export type Kind = {
	help: string?,
	sprite: string?,
	-- In a 3D level: a model's file, or a block such as "box". The third of `size` is then its height.
	model: string?,
	size: { number }?,
	fields: { [string]: FieldDeclaration }?,
	player: boolean?,
	goal: boolean?,
	sounds: {
		jump: string?,
		land: string?,
		spawn: string?,
		collect: string?,
		die: string?,
		remove: string?,
		finish: string?,
	}?,

	body: {
		size: Pair?,
		offset: Pair?,
		solid: Switch?,
		platform: Switch?,
		mask: Amount?,
		gravity: Amount?,
		max_fall: Amount?,
		bounce: Amount?,
		collides: Switch?,
		enclosed: Switch?,
		senses: Switch?,
	}?,
	platformer: {
		speed: Amount?,
		acceleration: Amount?,
		braking: Amount?,
		air_acceleration: Amount?,
		jump_height: Amount?,
		fall_gravity: Amount?,
		release_gravity: Amount?,
		coyote_time: Amount?,
		jump_buffer: Amount?,
		corner_correction: Amount?,
		ledge_correction: Amount?,
	}?,
	topdown: {
		speed: Amount?,
		run_speed: Amount?,
		acceleration: Amount?,
		corner_correction: Amount?,
		isometric: Switch?,
	}?,
	on_foot: {
		speed: Amount?,
		acceleration: Amount?,
		jump_height: Amount?,
		step: Amount?,
		slope: Amount?,
		climb_speed: Amount?,
		turn: Amount?,
		coyote_time: Amount?,
		jump_buffer: Amount?,
	}?,
	flying: { thrust: Amount?, drag: Amount? }?,
	swimming: {
		speed: Amount?,
		acceleration: Amount?,
		glide: Amount?,
		sink: Amount?,
		turn: Amount?,
		corner_correction: Amount?,
	}?,
	walk: { speed: Amount?, heading: Word?, turn_at_ledges: Switch? }?,
	patrol: {
		path: ({ { number } } | FromField)?,
		speed: Amount?,
		pause: Amount?,
		circular: Switch?,
		turn: Amount?,
		looks: ({ number } | FromField)?,
	}?,
	pickup: { gives: Word, amount: Amount? }?,
	exit: { to: Word? }?,
	hazard: { stomp: Switch? }?,
	sight: { range: Amount?, angle: Amount?, triangle: Switch?, color: Word? }?,
	hearing: { range: Amount?, quiet: Amount? }?,

	-- `never` lets each handler say what its `self` is, such as `self: Door`.
	on_start: ((self: never) -> ())?,
	on_tick: ((self: never) -> ())?,
	on_touch: ((self: never, other: Entity) -> ())?,
	on_enter: ((self: never, other: Entity) -> ())?,
	on_leave: ((self: never, other: Entity) -> ())?,
	on_hit: ((self: never, normal: vector) -> ())?,
	on_hurt: ((self: never, by: Entity?) -> ())?,
	on_see: ((self: never, player: Entity) -> ())?,
	on_hear: ((self: never, player: Entity) -> ())?,
	on_timer: ((self: never, name: string) -> ())?,
	on_signal: ((self: never, name: string, value: any) -> ())?,
	on_message: ((self: never, name: string, value: any, player: number) -> ())?,
	-- Draws it in place of its sprite, about the centre of its box, whose size is in pixels. It can only read.
	draw: ((self: never, width: number, height: number) -> ())?,
}

declare function kind(declaration: Kind): Kind
--[[ For example:
return kind({
	fields = { fuse = { default = 0.5, min = 0, unit = "s" } },
	on_enter = function(self: any)
		self:after(self.fuse, "bang")
	end,
	on_timer = function(self: any, name: string)
		print(name) --> bang
		self:remove()
	end,
})
]]

-- "cut", "fade", "wipe" or "iris".
export type ScreenTransition = string

export type ScreenDeclaration = {
	help: string?,
	fields: { [string]: FieldDeclaration }?,
	-- A box that is always in view, centred. Without one, the window's shorter side is 720 long.
	size: { number }?,
	-- Whether the screen beneath is drawn too, and whether it goes on running, with no input.
	shows_beneath: boolean?,
	runs_beneath: boolean?,
	-- As it comes and goes: "fade", or "cut" if the screen beneath shows.
	transition: ScreenTransition?,

	on_start: ((self: never) -> ())?,
	on_tick: ((self: never) -> ())?,
	-- The screen above was popped.
	on_return: ((self: never, value: any) -> ())?,
	on_timer: ((self: never, name: string) -> ())?,
	-- From its level: `game.emit`, the finish with the level that comes next, and the player's death.
	on_event: ((self: never, name: string, at: vector?) -> ())?,
	on_finish: ((self: never, next: string?) -> ())?,
	on_death: ((self: never) -> ())?,
	draw: ((self: never) -> ())?,
}

declare function screen(declaration: ScreenDeclaration): ScreenDeclaration
--[[ For example:
return screen({
	fields = { ticks = { default = 0 } },
	on_tick = function(self: any)
		self.ticks += 1
	end,
	draw = function(self: any)
		draw.text(self.ticks, 20, 20)
	end,
})
]]

-- This and what follows work in a screen's handlers. Its `draw` can only read.
declare screens: {
	-- These five take effect after the tick. `fields` go over the new screen's defaults.
	push: (name: string, fields: { [string]: any }?, transition: ScreenTransition?) -> (),
	replace: (name: string, fields: { [string]: any }?, transition: ScreenTransition?) -> (),
	-- Replaces the whole stack.
	reset: (name: string, fields: { [string]: any }?, transition: ScreenTransition?) -> (),
	-- `value` goes to `on_return` of the screen beneath. Popping the last screen quits.
	pop: (value: any?, transition: ScreenTransition?) -> (),
	quit: () -> (),
	-- Says that the ending is reached, which makes a whole game's replay `finished`. Play goes on.
	finish: () -> (),
	-- Calls its `on_timer` later, in place of any timer of that name.
	after: (seconds: number, name: string) -> (),
	cancel: (name: string) -> (),
	-- The seconds that this screen has run for.
	age: () -> number,
	on_top: () -> boolean,
	-- What the window shows, in the screen's own units.
	corner: () -> vector,
	size: () -> vector,
	exists: (name: string) -> boolean,
	-- The screen that the game opens with.
	first: () -> string,
	game_name: () -> string,
	-- Those of a .cutscene of cutscenes/. What a shot lacks is empty.
	shots: (
		cutscene: string
	) -> { { start: number, seconds: number, caption: string, picture: string, sound: string, music: string } },
}
--[[ For example:
return screen({
	on_start = function()
		screens.after(1, "go on")
	end,
	on_timer = function()
		print(screens.age()) --> 1
		screens.replace("title")
	end,
})
]]

-- A screen reads its level, or else the nearest beneath it, through `game` and `carry`. It cannot change it.
declare levels: {
	-- Starts a level in this screen. One that does not listen gets no input, as for a backdrop.
	play: (name: string, options: { carry: { [string]: any }?, seed: number?, listens: boolean? }?) -> (),
	restart: () -> (),
	stop: () -> (),
	pause: (paused: boolean) -> (),
	-- Calls `on_message` of its kinds in its next tick.
	send: (name: string, value: any?) -> (),
	-- For its next tick, pushes `move_x` and `move_y` so that the player goes this way in the level, and holds buttons.
	steer: (way: vector, buttons: { string }?) -> (),
	-- "running", "died" or "finished".
	outcome: () -> string?,
	carried: () -> { [string]: any },
	-- The names under [carry] that have an icon.
	icons: () -> { { name: string, sprite: string } },
	-- In the order of play.
	list: () -> { string },
	title: (name: string) -> string,
	-- Gets these levels and their pictures ready over the next frames. `progress` goes from 0 to 1 meanwhile.
	load: (names: { string }) -> (),
	progress: () -> number,
}
--[[ For example:
return screen({
	on_start = function()
		print(levels.list()[1]) --> meadow
		levels.play("meadow", { carry = { keys = 1 } })
	end,
})
]]

-- Its buttons are "up", "down", "left", "right", "accept", "back", "pause" and "click". Only the top screen gets input.
declare menu: {
	held: (button: string) -> boolean,
	pressed: (button: string) -> boolean,
	-- Pressed, or held long enough to repeat.
	repeated: (button: string) -> boolean,
	released: (button: string) -> boolean,
	-- Presses it for the rest of this tick, so that the game's own controls can work a menu.
	press: (button: string) -> (),
	-- The mouse or the finger, in the screen's units.
	cursor: () -> vector?,
	cursor_moved: () -> boolean,
	-- Notches toward the player.
	wheel: () -> number,
	-- A backspace is "\b".
	typed: () -> string,
	-- The keys and pad buttons that went down, and up, in this tick, whatever they are bound to.
	keys_down: () -> { string },
	keys_up: () -> { string },
	-- What a replay's `choose:` names.
	chosen: () -> string?,
}
--[[ For example:
return screen({
	on_tick = function()
		if menu.pressed("back") then
			screens.pop()
		end
	end,
})
]]

export type NetPlayer = {
	number: number,
	name: string,
	is_ready: boolean,
	-- Not heard from for some seconds.
	is_away: boolean,
	is_speaking: boolean,
	health: number,
	wins: number,
	volume: number,
}
-- Where a rival should be drawn in this tick. `aim` is in degrees, and `shots` wraps round at 256.
export type NetRival = { player: number, x: number, y: number, vx: number, vy: number, aim: number, shots: number }
export type NetState = {
	-- "off", "joining", "lobby", "match" or "returning". When it has gone back to "off" unasked, `why` says why.
	phase: string,
	why: string,
	me: number,
	-- Who chooses the arena.
	leader: number,
	is_host: boolean,
	may_kick: boolean,
	-- Whether nobody is at the controls, so that the game must play by itself.
	is_bot: boolean,
	-- Where this player hosts, or has joined.
	address: string,
	players: { NetPlayer },
	-- How many there may be.
	seats: number,
	chat: { { name: string, text: string } },
	found: { { name: string, address: string, players: number, seats: number, has_password: boolean } },
	arenas: { string },
	arena: string,
	-- How many matches have begun, and who won the last that ended: 0 for a draw.
	round: number,
	winner: number,
	full_health: number,
	rivals: { NetRival },
	-- In a game of turns: what this player may see, and why its last move was not made.
	view: any,
	objection: string,
	-- "off", "on", or "listening" where there is no microphone.
	voice: string,
	-- The round trip in milliseconds, the share of packets that is lost, and bytes a second.
	delay: number,
	loss: number,
	sent: number,
	received: number,
}

-- Each call takes effect after the tick, and what comes of it shows in `state`. Players count from 1.
declare net: {
	state: () -> NetState,
	-- One that is `private` can be joined only from this machine, as for practice.
	host: (options: { name: string?, password: string?, private: boolean? }?) -> (),
	join: (address: string, options: { name: string?, password: string? }?) -> (),
	-- Looks for games on the local network, until it hosts, joins or leaves.
	find: () -> (),
	leave: () -> (),
	-- For the player who hosts: another copy of the game joins, with `is_bot` set.
	add_bot: () -> (),
	-- A match begins when all are ready.
	ready: (is_ready: boolean) -> (),
	choose: (arena: string) -> (),
	kick: (player: number) -> (),
	say: (text: string) -> (),
	-- Call it each tick of a match.
	move: (position: vector, velocity: vector, aim: number, shots: number) -> (),
	hit: (player: number, from: vector, at: vector) -> (),
	-- A move in a game of turns: any plain value.
	play: (move: any) -> (),
	-- Opens or closes the microphone. It is sent only while `talk` is on.
	voice: (is_on: boolean) -> (),
	talk: (is_on: boolean) -> (),
	-- From 0, which mutes, to 2.
	volume: (player: number, volume: number) -> (),
}
--[[ For example:
return screen({
	on_start = function()
		print(net.state().phase) --> off
	end,
})
]]

-- Adds a line to a table game's log.
export type TableSay = (text: string, values: any?) -> ()

-- What `@kit/table` is built on.
declare tables: {
	-- The rows of a file in cards/, and a level as plain data. They work anywhere.
	cards: (name: string) -> { any },
	level: (name: string) -> any,
	-- Calls a function, and gives whether that drew on `math.random`.
	uses_chance: (act: () -> ()) -> boolean,
	-- The move of a bot that sees only `view`. "random" and "greedy" answer at once. "search" gives nil until it has
	-- decided: ask in each tick with the same `ticket`, and with another for the next move.
	think: (view: any, seat: number, players: number, bot: string, ticket: number) -> string?,
}
--[[ For example:
return screen({
	on_start = function()
		print(tables.cards("foes")[2].name) --> Ogre
		print(tables.uses_chance(math.random)) --> true
	end,
})
]]

-- From here on, a kind's `draw` can read too.
declare controls: {
	buttons: () -> { string },
	axes: () -> { string },
	-- Those of a button, of an axis in pairs, or of a menu's button such as "menu:accept". A pad's start with "Pad".
	keys: (name: string) -> { string },
	bind: (name: string, keys: { string }) -> (),
	-- What the player used last: "keyboard", "pad" or "touch".
	device: () -> string,
}
--[[ For example:
return screen({
	on_start = function()
		controls.bind("jump", { "K", "PadA" })
		print(controls.keys("jump")[1]) --> K
	end,
})
]]

-- `save` is the slot that `settings.slot` names. Slots go from 1 to 99.
declare saves: {
	-- nil for a slot that holds nothing.
	read: (slot: number?) -> { [string]: any }?,
	erase: (slot: number?) -> (),
}
--[[ For example:
return screen({
	on_start = function()
		save.level = "caverns"
		print((saves.read(1) :: any).level) --> caverns
	end,
})
]]

-- A board keeps its ten best.
declare scores: {
	-- Gives its place, if it earns one.
	add: (board: string, score: number, name: string?, lowest_wins: boolean?) -> number?,
	rename: (board: string, place: number, name: string) -> (),
	rank: (board: string, score: number, lowest_wins: boolean?) -> number?,
	best: (board: string) -> number?,
	list: (board: string) -> { { score: number, name: string } },
}
--[[ For example:
return screen({
	on_start = function()
		scores.add("best", 120, "A")
		print(scores.rank("best", 90)) --> 2
	end,
})
]]

declare languages: {
	current: () -> string,
	list: () -> { { code: string, name: string } },
}
--[[ For example:
return screen({
	on_start = function()
		print(languages.current()) --> en
	end,
})
]]

-- The text in the player's language, with each {name} filled in. While files load, it only marks the text for lint.
declare function words(text: string, values: { [string]: any }?): string
--[[ For example:
return screen({
	on_start = function()
		print(words("Hits: {count}", { count = 3 })) --> Hits: 3
	end,
})
]]
