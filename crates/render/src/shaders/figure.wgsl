// A drawing's shapes and lights. Each pixel works out how far it is from the outline. See figure.rs.

const BOX = 0u;
const ELLIPSE = 1u;
const TRIANGLE = 2u;
const LIGHT = 3u;
const RADIAL = 4u;
// And the two bits after it.
const FIRST_EDGE_IS_OUTER = 8u;

struct Instance {
    @location(0) bounds: vec4f,
    @location(1) origin: vec2f,
    @location(2) to_local: vec4f,
    @location(3) shape: vec4f,
    @location(4) edge: vec4f,
    @location(5) gradient: vec3f,
    @location(6) colors: vec3u,
    @location(7) style: u32,
}

struct Fragment {
    @builtin(position) screen: vec4f,
    @location(0) @interpolate(flat, either) origin: vec2f,
    @location(1) @interpolate(flat, either) to_local: vec4f,
    @location(2) @interpolate(flat, either) shape: vec4f,
    @location(3) @interpolate(flat, either) edge: vec4f,
    @location(4) @interpolate(flat, either) gradient: vec3f,
    @location(5) @interpolate(flat, either) near_color: vec4f,
    @location(6) @interpolate(flat, either) far_color: vec4f,
    @location(7) @interpolate(flat, either) stroke_color: vec4f,
    @location(8) @interpolate(flat, either) style: u32,
}

fn tinted(color: u32) -> vec4f {
    return vec4f((vec4(color) >> vec4(0u, 8u, 16u, 24u)) & vec4(255u)) / 255.0 * view.tint * view.opacity;
}

@vertex
fn place(@builtin(vertex_index) index: u32, it: Instance) -> Fragment {
    return Fragment(
        box_corner(index, it.bounds - view.corner.xyxy),
        it.origin - view.corner,
        it.to_local,
        it.shape,
        it.edge,
        it.gradient,
        tinted(it.colors.x),
        tinted(it.colors.y),
        tinted(it.colors.z),
        it.style,
    );
}

// How much of a pixel lies on the inner side of a triangle's edge.
fn inside_edge(start: vec2f, end: vec2f, at: vec2f, pixel: f32, is_outer: bool) -> f32 {
    // Two triangles that share an edge do the very same sum, so each pixel belongs to just one.
    let swapped = start.x > end.x || (start.x == end.x && start.y > end.y);
    let first = select(start, end, swapped);
    let along = select(end, start, swapped) - first;
    let side = along.x * (at.y - first.y) - along.y * (at.x - first.x);
    let soft = saturate(select(side, -side, swapped) / length(along) / pixel + 0.5);
    return select(f32((side >= 0.0) != swapped), soft, is_outer);
}

// The distance outside a slice about `middle` that reaches `half` to either side.
fn outside_slice(local: vec2f, middle: f32, half: f32) -> f32 {
    let toward = vec2(cos(middle), sin(middle));
    let at = vec2(dot(local, toward), abs(toward.x * local.y - toward.y * local.x));
    let side = vec2(cos(half), sin(half));
    return length(at - side * max(dot(at, side), 0.0)) * select(-1.0, 1.0, at.y * side.x > at.x * side.y);
}

fn covered(outside: f32, pixel: f32, blur: f32) -> f32 {
    let share = saturate(0.5 - outside / max(pixel, blur));
    return select(share, smoothstep(0.0, 1.0, share), blur > pixel);
}

@fragment
fn shade(in: Fragment) -> @location(0) vec4f {
    let local = mat2x2(in.to_local.xy, in.to_local.zw) * (in.screen.xy / view.zoom - in.origin);
    let pixel = (length(in.to_local.xz) + length(in.to_local.yw)) / 2.0 / view.zoom;
    let kind = in.style & 3u;
    let straight = dot(local, in.gradient.xy) + in.gradient.z;
    let share = saturate(select(straight, length(local * in.gradient.xy), (in.style & RADIAL) != 0u));
    let fill = mix(in.near_color, in.far_color, share);

    if kind == TRIANGLE {
        let outer = (vec3(in.style) & (vec3(FIRST_EDGE_IS_OUTER) << vec3(0u, 1u, 2u))) != vec3(0u);
        let first = inside_edge(in.shape.xy, in.shape.zw, local, pixel, outer.x);
        let second = inside_edge(in.shape.zw, in.edge.xy, local, pixel, outer.y);
        return encoded(fill * min(min(first, second), inside_edge(in.edge.xy, in.shape.xy, local, pixel, outer.z)));
    }

    let half = in.shape.xy;
    let blur = in.edge.z;
    var slice = 1.0;
    if in.edge.y < 3.1415 {
        let softness = select(blur, length(local) * 0.2, kind == LIGHT);
        slice = covered(outside_slice(local, in.edge.x, in.edge.y), pixel, softness);
    }
    if kind == LIGHT {
        return encoded(fill * slice * smoothstep(0.0, 1.0, (1.0 - length(local / half)) * 1.25));
    }
    var outside: f32;
    if kind == ELLIPSE {
        let unit = max(abs(local) / half, vec2(1e-4));
        outside = (length(unit) - 1.0) * length(unit) / length(unit / half);
    } else {
        let past = abs(local) - half + in.shape.z;
        outside = length(max(past, vec2(0.0))) + min(max(past.x, past.y), 0.0) - in.shape.z;
    }
    let whole = covered(outside, pixel, blur);
    let within_stroke = covered(outside + in.shape.w, pixel, blur);
    let stroked = in.stroke_color + fill * (1.0 - in.stroke_color.a);
    return encoded((fill * within_stroke + stroked * (whole - within_stroke)) * slice);
}
