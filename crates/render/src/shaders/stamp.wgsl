// A picture between four corners, and nothing more: the least work for a sprite. See stamp.rs.

struct Corner {
    @builtin(position) screen: vec4f,
    @location(0) on_page: vec2f,
    @location(1) @interpolate(flat, either) color: vec4f,
}

// Keeps the centres of screen pixels off the edges of texels, where rounding would choose.
const NUDGE = -1.0 / 64.0;

@vertex
fn place(@location(0) at: vec2f, @location(1) on_page: vec2f, @location(2) color: vec4f) -> Corner {
    return Corner(on_target((at - view.corner) * view.zoom + NUDGE), on_page, color * view.tint * view.opacity);
}

@fragment
fn shade(in: Corner) -> @location(0) vec4f {
    return encoded(textureSampleLevel(page, smooth_sampler, in.on_page, 0.0) * in.color);
}

@fragment
fn shade_nearest(in: Corner) -> @location(0) vec4f {
    return encoded(textureSampleLevel(page, nearest_sampler, in.on_page, 0.0) * in.color);
}
