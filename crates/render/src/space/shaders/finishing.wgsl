// The sun's rays, and putting the scene on its target.

@group(0) @binding(2) var scene: texture_2d<f32>;
@group(0) @binding(3) var rays: texture_2d<f32>;

const TAPS = 24 + 20 * QUALITY;

fn read(share: vec2f) -> vec4f {
    return textureSampleLevel(scene, smoothly, share, 0.0);
}

// The sky near the sun, and nothing where anything hides it.
@fragment
fn mask(covering: Covering) -> @location(0) vec4f {
    let step = 1.0 / vec2f(textureDimensions(scene));
    let turned = vec2f(step.x, -step.y);
    let sky = read(covering.share + step).a + read(covering.share - step).a + read(covering.share + turned).a + read(covering.share - turned).a;
    let off = length((covering.share - frame.shafts.xy) * vec2f(frame.shafts.w, 1.0));
    return vec4f(saturate((sky / 4.0 - AIR) / (1.0 - AIR)) * exp(-off * 3.0));
}

// Blurs that along the line to the sun.
@fragment
fn streak(covering: Covering) -> @location(0) vec4f {
    let way = (frame.shafts.xy - covering.share) / f32(TAPS);
    let start = fract(dot(covering.position.xy, vec2f(0.7549, 0.5698)));
    var sum = 0.0;
    for (var tap = 0; tap < TAPS; tap++) {
        let at = covering.share + way * (f32(tap) + start);
        sum += textureSampleLevel(rays, smoothly, at, 0.0).r * f32(all(at == saturate(at)));
    }
    let off = length(way * vec2f(frame.shafts.w, 1.0)) * f32(TAPS);
    return vec4f(sum / f32(TAPS) * min(1.0 + off * 3.0, 2.5) * exp(-off * 0.9));
}

fn brightness(color: vec4f) -> f32 {
    return sqrt(color.g);
}

// Blurs along an edge and not across it.
fn softened(share: vec2f) -> vec3f {
    let step = 1.0 / vec2f(textureDimensions(scene));
    let turned = vec2f(step.x, -step.y);
    let falling = brightness(read(share + step * 0.5)) - brightness(read(share - step * 0.5));
    let rising = brightness(read(share + turned * 0.5)) - brightness(read(share - turned * 0.5));
    let along = vec2f(rising - falling, rising + falling);
    let reach = along / (length(along) + 0.06) * step * 0.7;
    return (read(share + reach).rgb + read(share - reach).rgb) / 2.0;
}

@fragment
fn present(covering: Covering) -> @location(0) vec4f {
    var color: vec3f;
    if QUALITY == 1 {
        color = softened(covering.share);
    } else {
        color = read(covering.share).rgb;
    }
    if frame.shafts.z > 0.0 {
        let added = textureSampleLevel(rays, smoothly, covering.share, 0.0).r * frame.shafts.z * frame.sunlight.rgb;
        color = 1.0 - (1.0 - color) * exp(-added * saturate(read(covering.share).a / AIR));
    }
    if !TARGET_IS_SRGB {
        color = select(1.055 * pow(color, vec3f(1.0 / 2.4)) - 0.055, color * 12.92, color < vec3f(0.0031308));
    }
    return vec4f(color, 1.0);
}
