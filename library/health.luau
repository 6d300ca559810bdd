--!strict
-- Health, and a side to be on. A hit flashes the target, and rumbles the pad if that is a player.
--   most      its health at the start
--   side      shots from this side pass through it
--   sound     plays at each hit
--   is_safe   a function of the entity: while it gives true, hits do nothing
--   on_empty  a function of the entity, in place of removing it at 0

type Options = {
	most: number,
	side: string,
	sound: string?,
	is_safe: ((any) -> boolean)?,
	on_empty: ((any) -> ())?,
}

local health = {}

local FLASH = 0.18

function health.harm(target: Entity, amount: number)
	target:send("harm", amount)
end

-- For `draw`: 1 at a hit, and soon 0 again. Give it to `draw.model` as `flash`.
function health.flash(entity: any): number
	return math.clamp(1 - (draw.time() - entity.hit_at) / FLASH, 0, 1)
end

-- For `draw`: a bar at this height in pixels, once it has been hurt.
function health.draw_bar(entity: any, most: number, y: number, width: number, color: string)
	if entity.health < most then
		draw.rect(-width / 2 - 1, y - 1, width + 2, 5, { fill = "#000000b0", radius = 2.5 })
		draw.rect(-width / 2, y, width * entity.health / most, 3, { fill = color, radius = 1.5 })
	end
end

function health.part(options: Options): Kind
	return {
		fields = {
			health = { type = "integer", default = options.most, min = 0, max = options.most },
			side = { default = options.side, help = "Shots from this side pass through it." },
			hit_at = { default = -1, unit = "s", help = "Kept by its health." },
		},

		on_signal = function(self: any, name: string, amount: any)
			if name ~= "harm" or self.health == 0 or (options.is_safe and options.is_safe(self)) then
				return
			end
			self.health, self.hit_at = math.max(self.health - amount, 0), game.time()
			if options.sound then
				sound.play(options.sound, { at = self.position })
			end
			if self.is_player then
				effects.rumble()
				effects.shake(0.12, 0.2)
			end
			if self.health == 0 and options.on_empty then
				options.on_empty(self)
			elseif self.health == 0 then
				self:remove()
			end
		end,
	}
end

return health
