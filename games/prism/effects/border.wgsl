// The dark border, in the group's own colour, and static over it.
struct Values { noise: f32 }

fn speck(at: vec2f) -> f32 {
    var mixed = fract(vec3f(at, floor(seconds() * 20.0) % 64.0) * vec3f(0.1031, 0.1030, 0.0973));
    mixed += dot(mixed, mixed.yxz + 33.33);
    return fract((mixed.x + mixed.y) * mixed.z);
}

fn effect(at: vec2f) -> vec4f {
    let away = abs(on_screen(at) * 2.0 - 1.0);
    let border = source(at) * smoothstep(0.45, 1.35, length(away * away)) * 0.8;
    return mix(border, vec4f(vec3f(speck(floor(at))), 1.0), values.noise);
}
