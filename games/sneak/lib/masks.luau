--!strict
-- Two things meet only if their masks share a bit. So cover stops a view but not the thief, and a rope the reverse.
return { thief = 1 + 4, watcher = 1 + 2, cover = 2, low = 4 }
