--!strict
-- For a kind's `draw`: the angle that keeps a thing upright on the screen while the factory turns.
return function(): number
	local player: any = game.player()
	return -draw.tween("upright", if player then player.turned else 0, 1)
end
