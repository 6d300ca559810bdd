// What the programs for quads, stamps and figures share. `TARGET_IS_SRGB` is put before it.

struct View {
    // The art pixel at the target's top left corner, in whole steps.
    corner: vec2f,
    viewport: vec2f,
    tint: vec4f,
    opacity: f32,
    zoom: f32,
}

@group(0) @binding(0) var<uniform> view: View;
@group(0) @binding(1) var smooth_sampler: sampler;
@group(0) @binding(2) var nearest_sampler: sampler;
@group(1) @binding(0) var page: texture_2d<f32>;

// Steps to an art pixel. Rounded to these, sums are exact, so no pixel can fall between two tiles or on both.
const STEPS = 256.0;

fn on_target(screen: vec2f) -> vec4f {
    return vec4((screen / view.viewport * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}

// One corner of a box that is measured from the view's corner.
fn box_corner(index: u32, bounds: vec4f) -> vec4f {
    let slack = 0.05 + view.zoom / STEPS;
    let far = vec2((index & 1u) == 1u, (index & 2u) == 2u);
    return on_target(clamp(select(bounds.xy * view.zoom - slack, bounds.zw * view.zoom + slack, far), vec2(0.0), view.viewport));
}

fn encoded(color: vec4f) -> vec4f {
    if !TARGET_IS_SRGB {
        return color;
    }
    let plain = color.rgb / max(color.a, 1e-6);
    return vec4(select(pow((plain + 0.055) / 1.055, vec3(2.4)), plain / 12.92, plain < vec3(0.04045)) * color.a, color.a);
}
