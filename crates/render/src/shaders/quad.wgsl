// Everything is a box on the screen, and each of its pixels works out for itself what it shows. See quad.rs.

const SMOOTH = 0u;
const CRISP = 1u;
const NEAREST = 2u;
const BOX = 3u;
const ELLIPSE = 4u;
const TURNED = 8u;
const REPEAT_X = 16u;
const REPEAT_Y = 32u;

struct Quad {
    @location(0) bounds: vec4f,
    @location(1) origin: vec2f,
    @location(2) to_local: vec4f,
    @location(3) slot: vec4f,
    @location(4) color: vec4f,
    @location(5) style: u32,
}

// `bounds` and `origin` are measured from the view's corner.
struct Fragment {
    @builtin(position) screen: vec4f,
    @location(0) @interpolate(flat, either) bounds: vec4f,
    @location(1) @interpolate(flat, either) origin: vec2f,
    @location(2) @interpolate(flat, either) to_local: vec4f,
    @location(3) @interpolate(flat, either) slot: vec4f,
    @location(4) @interpolate(flat, either) color: vec4f,
    @location(5) @interpolate(flat, either) style: u32,
}

@vertex
fn place(@builtin(vertex_index) index: u32, quad: Quad) -> Fragment {
    let bounds = quad.bounds - view.corner.xyxy;
    return Fragment(box_corner(index, bounds), bounds, quad.origin - view.corner, quad.to_local, quad.slot, quad.color, quad.style);
}

// `pixel` is the size of a screen pixel, in the units of `local`.
fn shape(in: Fragment, local: vec2f, pixel: vec2f) -> vec4f {
    let half = in.slot.zw / 2.0;
    let from_middle = abs(local - half);
    var distance: f32;
    if (in.style & 7u) == ELLIPSE {
        let unit = max(from_middle / half, vec2(1e-4));
        distance = (length(unit) - 1.0) * length(unit) / length(unit / half);
    } else {
        let radius = min(in.slot.x, min(half.x, half.y));
        let past = from_middle - half + radius;
        distance = length(max(past, vec2(0.0))) + min(max(past.x, past.y), 0.0) - radius;
    }
    let inward = -distance * 2.0 / (pixel.x + pixel.y);
    let outline = in.slot.y;
    let hollow = select(0.0, saturate(inward - outline + 0.5) * 0.8, outline > 0.0);
    return vec4(saturate(inward + 0.5) * (1.0 - hollow));
}

fn picture(in: Fragment, exact: vec2f, stepped: vec2f, pixel: vec2f) -> vec4f {
    let sampling = in.style & 7u;
    let size = in.slot.zw;
    // A turned bitmap would be ragged unless it is much enlarged.
    let turned = (in.style & TURNED) != 0u;
    let nearest = sampling == NEAREST || (sampling == CRISP && max(pixel.x, pixel.y) < select(1.001, 0.51, turned));
    var local = select(exact, stepped, nearest);
    local -= select(vec2(0.0), floor(local / size) * size, vec2((in.style & REPEAT_X) != 0u, (in.style & REPEAT_Y) != 0u));
    var coverage = 1.0;
    if turned && (in.style & (REPEAT_X | REPEAT_Y)) == 0u {
        // As in Tiled, a pixel that is all but on an edge belongs to the picture on its right or below it.
        let nudged = local + (in.to_local.xy + in.to_local.zw) / (128.0 * view.zoom);
        let inward = min(nudged, size - nudged) / pixel;
        coverage = select(saturate(min(inward.x, inward.y) + 0.5), step(0.0, min(inward.x, inward.y)), sampling != SMOOTH);
    }
    // Staying half a texel inside the slot keeps its neighbours out.
    let texel = in.slot.xy + clamp(local, vec2(0.5), size - 0.5);
    var color: vec4f;
    if nearest {
        color = textureLoad(page, vec2i(texel), 0);
    } else {
        color = textureSampleLevel(page, smooth_sampler, texel / vec2f(textureDimensions(page)), 0.0);
    }
    // Tiled tints a bitmap's translucent pixels as if they lay on white.
    if sampling != SMOOTH && any(view.tint != vec4(1.0)) {
        color = vec4((color.rgb + 1.0 - color.a) * color.a, color.a);
    }
    return color * coverage;
}

@fragment
fn shade(in: Fragment) -> @location(0) vec4f {
    let exact = in.screen.xy / view.zoom;
    let stepped = (floor(exact * STEPS + 0.25) + 0.5) / STEPS;
    let to_local = mat2x2(in.to_local.xy, in.to_local.zw);
    let pixel = vec2(length(in.to_local.xz), length(in.to_local.yw)) / view.zoom;
    var color: vec4f;
    if (in.style & 7u) >= BOX {
        color = shape(in, to_local * (exact - in.origin), pixel);
    } else {
        color = picture(in, to_local * (exact - in.origin), to_local * (stepped - in.origin), pixel);
    }
    let inside = all(stepped >= in.bounds.xy) && all(stepped < in.bounds.zw);
    return encoded(color * in.color * view.tint * select(0.0, view.opacity, inside));
}
