--!strict
local enemy = require("../lib/enemy")
local guns = require("../lib/guns")
local join = require("@kit/join")

local own: Kind = { help = "A small machine on patrol.", size = { 1.2, 1.2 } }

return kind(join({
	enemy.part(5, { gun = guns.light, range = 10, every = 1.2 }),
	enemy.patrolling("models/drone.model", 2.4, 1.1),
	own,
}))
