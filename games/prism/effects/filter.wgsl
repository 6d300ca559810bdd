// The coloured filter, everywhere but the circle. `at` is in art pixels from the player.
struct Values { shares: vec3f, radius: f32 }

fn effect(at: vec2f) -> vec4f {
    let color = source(at).rgb;
    // Pure primaries would tire the eye, so each channel stands for a ramp from shadow to highlight.
    let shadow = mat3x3f(0.05, 0.0, 0.04, 0.0, 0.03, 0.05, 0.01, 0.01, 0.07) * values.shares;
    let middle = mat3x3f(0.80, 0.17, 0.25, 0.09, 0.62, 0.42, 0.15, 0.40, 0.90) * values.shares;
    let highlight = mat3x3f(1.0, 0.80, 0.68, 0.84, 1.0, 0.76, 0.76, 0.95, 1.0) * values.shares;
    let light = mix(dot(color, vec3f(0.33)), max(color.r, max(color.g, color.b)), 0.3);
    let filtered = mix(mix(shadow, middle, min(light / 0.6, 1.0)), highlight, max(light - 0.6, 0.0) / 0.4);

    let beyond = length(at) - values.radius;
    let clear = color + middle * 0.05 + 0.07 * exp(-length(at) / 70.0);
    // The rim splits the light, as the edge of a lens does.
    let rim = exp(-abs(vec3f(beyond) + vec3f(0.0, 2.5, 5.0)) / 2.2) * 0.13;
    return vec4f(mix(clear, filtered, smoothstep(-26.0, 4.0, beyond)) + rim, 1.0);
}
