--!strict
-- The meal. In a pattern, 0 is an empty slot, 1 a fang, 2 a molar and 3 a blade.

export type Food = { picture: string, name: string, chews: number, pattern: { number }, color: string }

local function food(picture: string, name: string, chews: number, color: string, pattern: { number }): Food
	return { picture = picture, name = name, chews = chews, pattern = pattern, color = color }
end

-- They are served in this order, and get harder.
local foods: { Food } = {
	food("fish", words("Fish"), 1, "#7cc8f4", { 0, 0, 1, 1, 0, 0 }),
	food("cheese", words("Cheese"), 1, "#ffd447", { 0, 3, 1, 1, 3, 0 }),
	food("melon", words("Melon"), 2, "#ff5d73", { 2, 3, 3, 3, 3, 2 }),
	food("carrot", words("Carrot"), 2, "#ff9438", { 2, 2, 3, 0, 0, 0 }),
	food("drumstick", words("Drumstick"), 2, "#c9773b", { 1, 2, 1, 1, 2, 1 }),
	food("cake", words("Cake"), 1, "#ffa3bd", { 3, 0, 3, 0, 3, 0 }),
	food("corn", words("Corn"), 3, "#ffdf5e", { 3, 2, 2, 2, 2, 3 }),
	food("crab", words("Crab"), 3, "#f2545b", { 1, 1, 2, 2, 0, 3 }),
	food("pineapple", words("Pineapple"), 3, "#f2b632", { 3, 1, 0, 2, 1, 3 }),
	food("boot", words("Old boot"), 4, "#8a5a3c", { 0, 2, 3, 1, 3, 2 }),
	food("coconut", words("Coconut"), 4, "#f5ead6", { 2, 1, 2, 3, 2, 1 }),
	food("clock", words("Alarm clock"), 5, "#d8dee9", { 1, 3, 2, 0, 1, 2 }),
}

return foods
