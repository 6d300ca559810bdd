-- The scene of ../sprites.rs in LÖVE. Its arguments are the counts of sprites and of frames.

function love.run()
	local count, frames = tonumber(arg[2]), tonumber(arg[3])
	local pixels = love.image.newImageData(2, 2)
	pixels:mapPixel(function() return 1, 0.5, 0, 1 end)
	local dot, canvas = love.graphics.newImage(pixels), love.graphics.newCanvas(1280, 720)
	dot:setFilter("nearest")
	local batch = love.graphics.newSpriteBatch(dot, count, "stream")

	local function place(index, time)
		return (index * 7.31 + time * 60) % 1280, (index * 3.17 + time * 45) % 720
	end
	local function measure(name, draw)
		local wall, processor
		for frame = -5, frames - 1 do
			if frame == 0 then
				wall, processor = love.timer.getTime(), os.clock()
			end
			love.graphics.setCanvas(canvas)
			love.graphics.clear()
			draw(frame / 60)
			love.graphics.setCanvas()
			-- Reading one pixel waits for the adapter.
			canvas:newImageData(nil, 1, 0, 0, 1, 1)
			love.graphics.present()
		end
		local each = 1000 / frames
		print(("%-24s whole frame %6.2f ms, on all threads %6.2f ms"):format(
			name, (love.timer.getTime() - wall) * each, (os.clock() - processor) * each))
	end

	print("LÖVE " .. table.concat({ love.getVersion() }, ".", 1, 3) .. " on " .. select(4, love.graphics.getRendererInfo()))
	measure("love.graphics.draw", function(time)
		for index = 1, count do
			love.graphics.draw(dot, place(index, time))
		end
	end)
	measure("SpriteBatch", function(time)
		batch:clear()
		for index = 1, count do
			batch:add(place(index, time))
		end
		love.graphics.draw(batch)
	end)
	return function() return 0 end
end
