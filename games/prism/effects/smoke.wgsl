// The inactive dimensions, multiplied by the smoke in `other`. The filter lets none of them out of the circle.
struct Values { radius: f32 }

fn effect(at: vec2f) -> vec4f {
    let smoke = other(at).r;
    let waver = vec2f(sin(at.y * 0.11 + seconds() * 3.0), smoke * 2.0 - 1.0) * 1.1;
    let inside = 1.0 - smoothstep(values.radius - 22.0, values.radius, length(at));
    let ghosts = source(at + waver) * smoke * (0.4 + smoke * 0.4);
    let haze = vec3f(smoke * smoke * 0.07);
    return vec4f(ghosts.rgb + haze, min(ghosts.a, 1.0) * 0.5) * inside;
}
