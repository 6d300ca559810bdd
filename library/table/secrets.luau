--!strict
-- The cards that `deck.hide` has turned face down in a view.
local deck = require("@kit/table/deck")

export type Secret = { path: { any }, deck: string }

local secrets = {}

local function search(value: any, decks: any, path: { any }, found: { Secret })
	for key, item in value do
		table.insert(path, key)
		if type(item) == "table" then
			search(item, decks, path, found)
		elseif type(item) == "string" and string.sub(item, 1, 1) == "?" and decks[string.sub(item, 2)] then
			table.insert(found, { path = table.clone(path), deck = string.sub(item, 2) })
		end
		table.remove(path)
	end
end

function secrets.find(view: any): { Secret }
	local found = {}
	for _, each in view.decks or {} do
		if type(each) == "table" and (each :: any).hidden then
			search(view, view.decks, {}, found)
			break
		end
	end
	return found
end

-- Turns each into one of the cards that are unseen.
function secrets.deal(view: any, found: { Secret })
	for _, secret in found do
		local holder, path, from = view, secret.path, view.decks[secret.deck]
		for depth = 1, #path - 1 do
			holder = holder[path[depth]]
		end
		holder[path[#path]], from.hidden = deck.draw(from), nil
	end
end

return secrets
