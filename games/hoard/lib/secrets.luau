--!strict
-- What a seat may not see: others' rings and plans, a duel's first throw, and where the lair lies.
local actions = require("./actions")
local deck = require("@kit/table/deck")

type State = any

local secrets = { PLANNED = "?" }

function secrets.view(state: State, viewer: number)
	for seat, hero in state.heroes do
		if seat ~= viewer then
			deck.hide(state, "rings", hero.secret)
			hero.order = if hero.order == "" then "" else secrets.PLANNED
		end
	end
	if viewer ~= state.seat then
		deck.hide(state, "throws", state.thrown)
	end
	for axis, line in state.lair do
		state.lair[axis] = if state.markers[axis][line] == 0 then 0 else line
	end
end

function secrets.guess(state: State)
	for axis, markers in state.markers do
		local unturned = {}
		for line, cell in markers do
			if cell == 0 then
				table.insert(unturned, line)
			end
		end
		if state.lair[axis] == 0 then
			state.lair[axis] = unturned[math.random(#unturned)]
		end
	end
	for _, hero in state.heroes do
		if hero.order == secrets.PLANNED then
			local legal = actions.legal(state, hero)
			hero.order = legal[math.random(#legal)]
		end
	end
end

return secrets
