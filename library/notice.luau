--!strict
-- News that a screen shows for a while, such as a level's title. The screen draws it, in its own style.
-- Give the screen the field `notice = notice.FIELD`, and read `self.notice.heading` and `self.notice.remark`.

local notice = {}

notice.FIELD = { type = "map", default = { heading = "", remark = "" }, help = "The latest news." } :: FieldDeclaration

function notice.show(screen: any, heading: string, remark: string?)
	screen.notice = { heading = heading, remark = remark or "", at = screens.age() }
end

-- For `draw`: from 0 to 1, for news that lasts `seconds`, of which it takes `fade` to come and as long to go.
function notice.opacity(screen: any, seconds: number, fade: number): number
	local age = screens.age() - (screen.notice.at or -seconds)
	return math.clamp(math.min(age, seconds - age) / fade, 0, 1)
end

return notice
