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
end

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
	level: () -> string,
	tick: () -> number,
	time: () -> number,
	-- Tells whatever listens, such as the editor's console. It cannot affect play.
	emit: (name: string, at: vector?) -> (),
}

declare input: {
	held: (button: string, player: number?) -> boolean,
	pressed: (button: string, player: number?) -> boolean,
	released: (button: string, player: number?) -> boolean,
	-- From -1 to 1.
	axis: (name: string, player: number?) -> number,
	pointer: (player: number?) -> vector?,
}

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
	size: { number }?,
	fields: { [string]: FieldDeclaration }?,
	player: boolean?,
	goal: boolean?,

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
	topdown: { speed: Amount?, acceleration: Amount?, corner_correction: Amount? }?,
	flying: { thrust: Amount?, drag: Amount? }?,
	walk: { speed: Amount?, heading: Word?, turn_at_ledges: Switch? }?,
	patrol: { path: ({ { number } } | FromField)?, speed: Amount?, pause: Amount?, circular: Switch? }?,
	pickup: { gives: Word, amount: Amount? }?,
	exit: { to: Word? }?,
	hazard: { stomp: Switch? }?,
	sight: { range: Amount?, angle: Amount? }?,

	-- `never` lets each handler say what its `self` is, such as `self: Door`.
	on_start: ((self: never) -> ())?,
	on_tick: ((self: never) -> ())?,
	on_touch: ((self: never, other: Entity) -> ())?,
	on_enter: ((self: never, other: Entity) -> ())?,
	on_leave: ((self: never, other: Entity) -> ())?,
	on_hit: ((self: never, normal: vector) -> ())?,
	on_hurt: ((self: never, by: Entity?) -> ())?,
	on_see: ((self: never, player: Entity) -> ())?,
	on_timer: ((self: never, name: string) -> ())?,
	on_signal: ((self: never, name: string, value: any) -> ())?,
	on_message: ((self: never, name: string, value: any, player: number) -> ())?,
}

declare function kind(declaration: Kind): Kind
