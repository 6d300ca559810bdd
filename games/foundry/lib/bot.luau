--!strict
-- Flies a machine in Battle. It closes in, circles while it has a clear shot, and aims a little behind, so it can be dodged.

local RELOAD_TICKS, LAG, WOBBLE = 17, 0.12, 7
local NEAR, RANGE = 7, 14

local function course(player: Entity, rival: Entity, is_clear: boolean, notes: any): vector
	local apart = rival.position - player.position
	local distance = math.max(vector.magnitude(apart), 0.01)
	if not is_clear or distance > RANGE then
		local way = player:way_to(rival.position)
		local step = way and way[1]
		return if step then step - player.position else apart
	end
	if game.tick() % 50 == 0 or not notes.round then
		notes.round = math.random(0, 1) * 2 - 1
	end
	return (vector.create(-apart.y, apart.x) * notes.round + apart * math.clamp((distance - NEAR) / 3, -1, 1)) / distance
end

return function(player: Entity, match: any): (number, boolean)
	local rival: any = game.find("rival")[1]
	if not rival then
		return 0, false
	end
	local is_clear = player:cast(rival.position) == nil
	local way = course(player, rival, is_clear, match.notes)
	levels.steer(way / math.max(vector.magnitude(way), 0.01))
	local apart = rival.position - rival.motion * LAG - player.position
	local aim = math.deg(math.atan2(apart.y, apart.x)) + math.sin(game.time() * 3) * WOBBLE
	return aim, is_clear and vector.magnitude(apart) < RANGE and game.tick() % RELOAD_TICKS == 0
end
