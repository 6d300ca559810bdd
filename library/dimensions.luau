--!strict
-- Worlds that share a level. The player is in one at a time, and meets only what is in that one. Tiles are in all.
--   local worlds = dimensions({ "day", "night" })
--   kind(worlds.thing({ ... }))   has the field `dimensions`; with none chosen it is in all of them
--   kind(worlds.player({ ... }))  switches by a button named after each, and by `next` and `previous` with `cycles`
-- A switch into a solid is refused, and a screen's `on_event` hears "refused".

export type Options = {
	cycles: boolean?,
	-- A kind inside which the player's own switches are refused.
	jammer: string?,
}

-- Feet this many cells deep in a solid are lifted onto it, which forgives a switch that comes just too late.
local STEP = 0.45

-- Runs `first` before the kind's own handler of that name.
local function before(declared: any, handler: string, first: (any) -> ())
	local own: ((any) -> ())? = declared[handler]
	declared[handler] = function(self: any)
		first(self)
		if own then
			own(self)
		end
	end
end

local function with_field(given: Kind, name: string, field: FieldDeclaration): Kind
	local declared, fields = table.clone(given), table.clone(given.fields or {} :: { [string]: FieldDeclaration })
	fields[name] = field
	declared.fields = fields
	return declared
end

return function(names: { string }, given_options: Options?)
	local options: Options = given_options or {}
	local bits: { [string]: number } = {}
	for position, name in names do
		bits[name] = bit32.lshift(1, position - 1)
	end
	local worlds = { names = names }

	function worlds.mask(chosen: { string }): number
		local mask = 0
		for _, name in if #chosen > 0 then chosen else names do
			mask = bit32.bor(mask, bits[name])
		end
		return mask
	end

	-- Until its first tick a player has every bit.
	function worlds.current(player: Entity): string
		return if player.mask > bits[names[#names]] then (player :: any).starts_in else names[bit32.countrz(player.mask) + 1]
	end

	-- Gives whether the player is now in that dimension.
	function worlds.enter(player: Entity, name: string): boolean
		local mask = bits[name]
		if player.mask ~= mask and player:is_stuck(mask) then
			local from = player.position
			player:move(vector.create(0, -STEP))
			if player:is_stuck(mask) then
				player.position = from
				return false
			end
		end
		player.mask = mask
		return true
	end

	-- A held button keeps asking, so a refused switch happens as soon as there is room.
	local function wanted(player: Entity): string?
		local held: string? = nil
		for _, name in names do
			if input.held(name, player.player) then
				-- Of two, the one just pressed wins, and then the one in use. Asking only now keeps the search small.
				local yields = held and (input.pressed(held, player.player) or player.mask == bits[held])
				held = if not yields or input.pressed(name, player.player) then name else held
			end
		end
		if options.cycles and not held then
			local turn = if input.pressed("next", player.player) then 1 elseif input.pressed("previous", player.player) then -1 else 0
			return if turn ~= 0 then names[(bit32.countrz(player.mask) + turn) % #names + 1] else nil
		end
		return held
	end

	function worlds.thing(given: Kind): Kind
		local help = "Where it is. With none chosen, it is in all."
		local declared = with_field(given, "dimensions", { type = "choices", options = names, help = help })
		before(declared, "on_start", function(self: any)
			if #self.dimensions > 0 then
				self.mask = worlds.mask(self.dimensions)
			end
		end)
		return declared
	end

	function worlds.player(given: Kind): Kind
		local declared = with_field(given, "starts_in", { options = names })
		before(declared, "on_start", function(self: any)
			self.mask = bits[self.starts_in]
		end)
		before(declared, "on_tick", function(self: Entity)
			local name = wanted(self)
			if name and self.mask ~= bits[name] then
				local jammed = options.jammer ~= nil and #self:overlapping(options.jammer) > 0
				if jammed or not worlds.enter(self, name) then
					game.emit("refused", self.position)
				end
			end
		end)
		return declared
	end

	return worlds
end
