// The sky, particles, and an editor's lines and patches.

fn chance(at: vec2f) -> f32 {
    let mixed = fract(at * vec2f(0.1731, 0.3179)) * 37.0 + 3.0;
    return fract(mixed.x * mixed.y * (mixed.x + mixed.y) * 0.0417);
}

fn swell(at: vec2f) -> f32 {
    let corner = floor(at);
    let share = smoothstep(vec2f(0.0), vec2f(1.0), at - corner);
    let near = mix(chance(corner), chance(corner + vec2f(1.0, 0.0)), share.x);
    return mix(near, mix(chance(corner + vec2f(0.0, 1.0)), chance(corner + 1.0), share.x), share.y);
}

// It is drawn wherever nothing has left a depth, and its opacity marks it for the sun's rays.
@fragment
fn shade_sky(covering: Covering) -> @location(0) vec4f {
    let offset = covering.share * 2.0 - 1.0;
    let way = normalize(frame.axes[2].xyz + frame.axes[0].xyz * frame.axes[0].w * offset.x - frame.axes[1].xyz * frame.axes[1].w * offset.y);
    let height = max(way.z, 0.0);
    var color = mix(frame.sky.rgb, haze(way), exp(-height * 4.5));
    if QUALITY > 0 {
        let at = way.xy / (height + 0.12) * vec2f(1.1, 2.2) + frame.wind.xy * frame.eye.w * 0.01;
        let cloud = smoothstep(0.55, 0.85, swell(at) * 0.6 + swell(at * 2.7) * 0.28 + swell(at * 7.0) * 0.12);
        color = mix(color, haze(way) + frame.sunlight.rgb * 0.12, cloud * 0.7 * smoothstep(0.02, 0.25, height));
    }
    let off = distance(way, frame.sun.xyz);
    color += frame.sunlight.rgb * (8.0 * (1.0 - smoothstep(0.028, 0.036, off)) + 0.7 * exp(-off * 9.0)) * smoothstep(-0.03, 0.0, way.z);
    return vec4f(toned(color), 1.0);
}

struct Mark {
    @builtin(position) position: vec4f,
    @location(0) color: vec4f,
    // Where it is in a speck, from -1 to 1; then its shape, and whether it glows.
    @location(1) speck: vec4f,
}

@vertex
fn place_speck(@builtin(vertex_index) index: u32, @location(0) at: vec3f, @location(1) axes: vec4f, @location(2) color: vec4f, @location(3) style: vec2f) -> Mark {
    let corner = vec2f(f32(index & 1u), f32(index >> 1u)) - 0.5;
    let offset = axes.xy * corner.x + axes.zw * corner.y;
    let placed = at + frame.axes[0].xyz * offset.x - frame.axes[1].xyz * offset.y;
    let clear = exp(-distance(at, frame.eye.xyz) * frame.horizon.w);
    return Mark(frame.matrix * vec4f(placed, 1.0), vec4f(from_srgb(color.rgb), color.a * clear), vec4f(corner * 2.0, style));
}

@fragment
fn shade_speck(mark: Mark) -> @location(0) vec4f {
    let at = abs(mark.speck.xy);
    let soft = max(1.0 - length(at), 0.0);
    var shapes = array(min(soft * 8.0, 1.0), 1.0, soft * soft, clamp((1.0 - sqrt(at.x) - sqrt(at.y)) * 8.0, 0.0, 1.0), min(soft * 4.0, 1.0));
    return vec4f(mark.color.rgb, 1.0 - mark.speck.w) * mark.color.a * shapes[i32(mark.speck.z + 0.5)];
}

@vertex
fn place_ink(@location(0) at: vec3f, @location(1) color: vec4f) -> Mark {
    // A little toward the eye, so that it lies on what it marks.
    return Mark(frame.matrix * vec4f(mix(at, frame.eye.xyz, 0.004), 1.0), vec4f(from_srgb(color.rgb), 1.0) * color.a, vec4f(0.0));
}

@fragment
fn shade_ink(mark: Mark) -> @location(0) vec4f {
    return mark.color;
}
