--!strict
-- The way that a move would take a piece, to show before it is made.
local combat = require("./rules/combat")
local map = require("./rules/map")
local motion = require("./rules/motion")

local preview = {}

function preview.moves_enemy(view: any): boolean
	return view.phase == "hunt" or view.phase == "patrol" or view.phase == "place"
end

function preview.route(view: any, move: string): { number }?
	local sort, detail = unpack(string.split(move, " "))
	local number, is_enemy = tonumber(detail or "") or 0, preview.moves_enemy(view)
	local pose = if is_enemy then view.enemy_pose else view.pose
	if sort == "go" or sort == "attack" then
		local reach = motion.reach(view, is_enemy, view.points)
		local side = table.find(combat.SIDES, detail)
		local to = if side
			then combat.openings(view, is_enemy, reach, view.points)[side]
			else motion.arrival(reach, number)
		return motion.route(view, reach, to)
	elseif sort == "walk" then
		return (motion.patrol(view))
	elseif sort == "face" or sort == "spin" then
		return { map.pose(map.place_of[pose], number) }
	elseif sort == "place" then
		return { number }
	end
	return nil
end

return preview
