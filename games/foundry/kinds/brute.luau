--!strict
local enemy = require("../lib/enemy")
local guns = require("../lib/guns")
local join = require("@kit/join")

local own: Kind = { help = "A large machine that outmatches the player: better slipped past than fought.", size = { 2.2, 2 } }

return kind(join({
	enemy.part(45, { gun = guns.heavy, range = 12, every = 0.5 }),
	enemy.patrolling("models/brute.model", 1.4, 2.1),
	own,
}))
