--!strict
-- Each level's pictures for the menus, and its darkness, which deepens between two rows.

export type Sea = { dark: string, dusk: number, night: number, water: string, far: string, near: string }

local function sea(name: string, dark: string, dusk: number, night: number): Sea
	local art = `art/{name}`
	return { dark = dark, dusk = dusk, night = night, water = `{art}_water.svg`, far = `{art}_far.svg`, near = `{art}_near.svg` }
end

local SEAS: { [string]: Sea } = {
	shallows = sea("shallows", "#1c2a52", 24, 44),
	kelp = sea("kelp", "#1c3638", 0, 46),
	wreck = sea("wreck", "#20263e", -8, 34),
	vents = sea("vents", "#3c2434", -60, 40),
	abyss = sea("abyss", "#16142c", -90, 12),
}

return function(level: string): Sea
	return SEAS[level] or SEAS.shallows
end
