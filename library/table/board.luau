--!strict
-- A level, read as a board while files load.

export type Link = { node: number, edge: number }
export type Board = {
	size: vector,
	all: (kind: string) -> { any },
	tile: (x: number, y: number, layer: string?) -> string?,
	graph: (node: string, edge: string) -> { { Link } },
}

-- A level leaves out the fields that have their kind's default.
local function add_fields(object: any, authored: any, by_id: { [string]: any })
	local kind = if authored.has_kind then (require :: any)(`kinds/{authored.kind}`) else {}
	for name, value in authored.fields do
		object[name] = value
	end
	for name, field in kind.fields or {} do
		local declared: any = if type(field) == "table" then field else { default = field }
		local value = if object[name] == nil then declared.default else object[name]
		if declared.type == "object" then
			value = by_id[value or ""]
		elseif value == nil then
			local blanks: any = { number = 0, integer = 0, flag = false, text = "", list = {}, choices = {}, map = {} }
			local options: { string } = declared.options or {}
			value = if options[1] and declared.type ~= "choices" then options[1] else blanks[declared.type]
		end
		object[name] = value
	end
	local size = authored.size or kind.size or { 1, 1 }
	object.size = object.size or vector.create(size[1], size[2])
end

return function(name: string): Board
	local level = tables.level(name)
	local by_kind: { [string]: { any } }, by_id: { [string]: any } = {}, {}
	for _, authored in level.objects do
		local others = by_kind[authored.kind] or {}
		local at = vector.create(authored.at[1], authored.at[2])
		by_id[authored.id] = { number = #others + 1, kind = authored.kind, name = authored.name, at = at, angle = authored.angle }
		table.insert(others, by_id[authored.id])
		by_kind[authored.kind] = others
	end
	for _, authored in level.objects do
		add_fields(by_id[authored.id], authored, by_id)
	end

	local function all(kind: string): { any }
		return by_kind[kind] or {}
	end

	local function tile(x: number, y: number, layer: string?): string?
		for position = #level.layers, 1, -1 do
			local each = level.layers[position]
			local found = (layer == nil or layer == each.id or layer == each.name) and each.tiles[`{x},{y}`]
			if found then
				return found
			end
		end
		return nil
	end

	local function graph(node: string, edge: string): { { Link } }
		local links: { { Link } } = {}
		for number in all(node) do
			links[number] = {}
		end
		for number, each in all(edge) do
			local from, to = each.from, each.to
			if not (from and to and from.kind == node and to.kind == node) then
				error(`the {edge} at {each.at.x}, {each.at.y} of {name} needs a {node} as its "from" and its "to"`, 2)
			end
			local first: number, second: number = each.from.number, each.to.number
			table.insert(links[first], { node = second, edge = number })
			table.insert(links[second], { node = first, edge = number })
		end
		return links
	end

	return { size = vector.create(level.size[1], level.size[2]), all = all, tile = tile, graph = graph }
end
