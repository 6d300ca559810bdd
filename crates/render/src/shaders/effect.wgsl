
// This follows a game's own effect, so that its lines keep their numbers. See effect.rs and docs/drawing.md.

struct PlayproofShowing {
    // From the target's pixels to the group's own, and from those to the share of the screen.
    to_local: vec4f,
    to_share: vec4f,
    local_origin: vec2f,
    share_origin: vec2f,
    // The share of each texture that the screen covers.
    source_used: vec2f,
    other_used: vec2f,
    tint: vec4f,
    seconds: f32,
}

@group(0) @binding(0) var<uniform> playproof_showing: PlayproofShowing;
@group(0) @binding(2) var playproof_sampler: sampler;
@group(0) @binding(3) var playproof_source: texture_2d<f32>;
@group(0) @binding(4) var playproof_other: texture_2d<f32>;

fn seconds() -> f32 {
    return playproof_showing.seconds;
}

fn on_screen(at: vec2f) -> vec2f {
    return mat2x2(playproof_showing.to_share.xy, playproof_showing.to_share.zw) * at + playproof_showing.share_origin;
}

fn source(at: vec2f) -> vec4f {
    return textureSampleLevel(playproof_source, playproof_sampler, on_screen(at) * playproof_showing.source_used, 0.0);
}

fn other(at: vec2f) -> vec4f {
    return textureSampleLevel(playproof_other, playproof_sampler, on_screen(at) * playproof_showing.other_used, 0.0);
}

@vertex
fn playproof_place(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
    return vec4(f32(index & 1u) * 2.0 - 1.0, f32(index & 2u) - 1.0, 0.0, 1.0);
}

@fragment
fn playproof_shade(@builtin(position) screen: vec4f) -> @location(0) vec4f {
    let axes = mat2x2(playproof_showing.to_local.xy, playproof_showing.to_local.zw);
    let color: vec4f = effect(axes * screen.xy + playproof_showing.local_origin);
    return color * playproof_showing.tint;
}
