function love.conf(settings)
	settings.window.width, settings.window.height, settings.window.vsync = 64, 64, 0
	settings.modules.audio, settings.modules.sound, settings.modules.joystick = false, false, false
end
