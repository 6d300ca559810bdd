--!strict
-- A switch works everything that has its colour.

local WIRED = { "gate", "camera", "searchlight", "bell" }

local circuit = {}

circuit.field = {
	options = { "none", "amber", "green", "violet", "blue" },
	help = "A switch works all that has its colour.",
} :: FieldDeclaration

function circuit.flip(color: string, pulled: boolean)
	for _, name in if color == "none" then {} else WIRED do
		for _, thing in game.find(name) do
			if (thing :: any).circuit == color then
				thing:send("flip", pulled)
			end
		end
	end
end

return circuit
