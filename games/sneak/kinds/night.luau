--!strict
return kind({ help = "The camera's room. It is far larger than the level, so that the thief stays centred.", size = { 200, 200 } })
