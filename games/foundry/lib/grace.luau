--!strict
-- Keeps a gunner from taking aim as the level starts, so that the player has time to look about.
local SECONDS = 4

return function(part: any): Kind
	local patient = table.clone(part)
	function patient.on_see(self: Entity, player: Entity)
		if game.time() >= SECONDS then
			part.on_see(self, player)
		end
	end
	return patient
end
