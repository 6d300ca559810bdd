// What every 3D program knows of the frame.

struct Light {
    // With its range.
    at: vec4f,
    color: vec4f,
    // The box that it stays in.
    least: vec4f,
    most: vec4f,
}

struct Frame {
    matrix: mat4x4f,
    sunward: mat4x4f,
    // With the time in seconds.
    eye: vec4f,
    // Right and up, each with half the view that way at a distance of 1; and forward, with the count of lights.
    axes: array<vec4f, 3>,
    // With the side of a texel of the shadow map.
    sun: vec4f,
    // With the exposure.
    sunlight: vec4f,
    // With the strength of the light in the shade.
    sky: vec4f,
    // With the fog's thickness.
    horizon: vec4f,
    // Its way; how many times its size a plant shows from; and the share of daylight indoors.
    wind: vec4f,
    // With 1 if there is one.
    player: vec4f,
    shelter: array<vec4f, 2>,
    // The sun on the screen, the strength of its rays, and the screen's width over its height.
    shafts: vec4f,
    // How far from the eye fog begins.
    standoff: vec4f,
    lights: array<Light, 16>,
}

@group(0) @binding(0) var<uniform> frame: Frame;
@group(0) @binding(1) var smoothly: sampler;

struct Covering {
    @builtin(position) position: vec4f,
    // From the top left corner, 0 to 1.
    @location(0) share: vec2f,
}

@vertex
fn cover(@builtin(vertex_index) index: u32) -> Covering {
    let share = vec2f(f32(index & 1u), f32(index >> 1u));
    return Covering(vec4f(share.x * 2.0 - 1.0, 1.0 - share.y * 2.0, 0.0, 1.0), share);
}

// The scene's opacity is 1 for the sky. For the rest it is up to this, with how much air lies in front to catch rays.
const AIR = 0.25;

fn from_srgb(color: vec3f) -> vec3f {
    return color * (color * (color * 0.3053 + 0.6822) + 0.0125);
}

// Colours keep their values up to a knee, and then ease toward white.
fn toned(light: vec3f) -> vec3f {
    let exposed = light * frame.sunlight.w;
    let over = max(exposed - 0.65, vec3f(0.0));
    let eased = exposed - over + 0.35 * over / (over + 0.35);
    // Each channel alone would turn all fire yellow, and all together would leave it dull.
    let share = max(max(eased.r, eased.g), eased.b) / max(max(exposed.r, exposed.g), max(exposed.b, 1e-5));
    return mix(exposed * share, eased, 0.6);
}

// The colour of far air, which glows toward the sun.
fn haze(way: vec3f) -> vec3f {
    let toward = max(dot(way, frame.sun.xyz), 0.0);
    let near = toward * toward * toward;
    return frame.horizon.rgb + frame.sunlight.rgb * (near * near * 0.22);
}
