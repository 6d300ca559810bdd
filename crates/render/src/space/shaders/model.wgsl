// Models: swayed by the wind, and lit as glTF's metal and roughness materials are.

@group(0) @binding(2) var shelter: texture_2d<f32>;
@group(0) @binding(3) var comparing: sampler_comparison;
@group(0) @binding(4) var shadows: texture_depth_2d;

struct Material {
    color: vec4f,
    // With the least opacity that is drawn.
    glow: vec4f,
    // Metal, roughness, whether it is unlit, and whether it is a bare block.
    surface: vec4f,
    // How often its textures repeat in a cell, each way. Zero to use the mesh's own places.
    tiling: vec4f,
}

@group(1) @binding(0) var<uniform> material: Material;
@group(1) @binding(1) var wrapping: sampler;
@group(1) @binding(2) var color_map: texture_2d<f32>;
@group(1) @binding(3) var metal_map: texture_2d<f32>;
@group(1) @binding(4) var normal_map: texture_2d<f32>;
@group(1) @binding(5) var glow_map: texture_2d<f32>;
@group(1) @binding(6) var occlusion_map: texture_2d<f32>;

struct Corner {
    @location(0) at: vec3f,
    @location(1) normal: vec3f,
    @location(2) uv: vec2f,
    @location(3) color: vec4f,
    @location(4) wind: vec4f,
    @location(5) x: vec4f,
    @location(6) y: vec4f,
    @location(7) z: vec4f,
    @location(8) tint: vec4f,
    @location(9) plant: f32,
}

struct Point {
    @builtin(position) position: vec4f,
    @location(0) at: vec3f,
    // With -1 for a mirrored instance, and otherwise 1.
    @location(1) normal: vec4f,
    // With how much of a leaf it is.
    @location(2) uv: vec3f,
    @location(3) color: vec4f,
}

fn swayed(corner: Corner) -> vec3f {
    let own = vec4f(corner.at, 1.0);
    let at = vec3f(dot(corner.x, own), dot(corner.y, own), dot(corner.z, own));
    if corner.plant <= 0.0 {
        return at;
    }
    let root = vec3f(corner.x.w, corner.y.w, corner.z.w);
    let time = frame.eye.w;
    // Gusts roll across the level.
    let phase = time * 1.3 - dot(root.xy, vec2f(0.23, 0.17));
    let bend = corner.wind.x * sqrt(corner.plant) * 0.11 * (0.4 + sin(phase) * 0.7 + sin(phase * 2.3 + root.x) * 0.3);
    let branch = corner.wind.y * 0.07 * sin(time * 2.4 + dot(at, vec3f(0.7, 0.9, 0.5)));
    let flutter = corner.wind.z * 0.025 * sin(time * vec3f(8.0, 9.5, 11.0) + dot(at, vec3f(9.0, 7.0, 5.0)));
    return at + vec3f(frame.wind.xy * (bend + branch), 0.0) + (flutter + vec3f(0.0, 0.0, branch * 0.6)) * length(frame.wind.xy);
}

fn described(corner: Corner, at: vec3f, matrix: mat4x4f) -> Point {
    let turning = mat3x3f(cross(corner.y.xyz, corner.z.xyz), cross(corner.z.xyz, corner.x.xyz), cross(corner.x.xyz, corner.y.xyz));
    let side = sign(dot(turning[0], corner.x.xyz));
    let own = corner.color * corner.color * vec4f(from_srgb(corner.tint.rgb), corner.tint.a) * material.color;
    let color = vec4f(own.rgb + 5.0 * max(-corner.plant, 0.0), own.a);
    let leaf = min(4.0 * (corner.wind.y + corner.wind.z), 1.0);
    return Point(matrix * vec4f(at, 1.0), at, vec4f(normalize(corner.normal * turning) * side, side), vec3f(corner.uv, leaf), color);
}

@vertex
fn place(corner: Corner) -> Point {
    var at = swayed(corner);
    if corner.plant > 0.0 {
        // A far plant shrinks into the ground before its cluster is left out.
        let root = vec3f(corner.x.w, corner.y.w, corner.z.w);
        at = mix(at, root, smoothstep(0.8, 1.0, distance(root, frame.eye.xyz) / (corner.plant * frame.wind.z)));
    }
    return described(corner, at, frame.matrix);
}

@vertex
fn place_shadow(corner: Corner) -> Point {
    return described(corner, swayed(corner), frame.sunward);
}

@fragment
fn cut_shadow(point: Point) {
    if textureSample(color_map, wrapping, point.uv.xy).a * point.color.a < material.glow.w {
        discard;
    }
}

// From 0 in shadow to 1. `beyond` holds where the map does not reach.
fn sunlit(at: vec3f, normal: vec3f, beyond: f32) -> f32 {
    let seen = (frame.sunward * vec4f(at + (normal * 1.5 + frame.sun.xyz * 0.5) * frame.sun.w, 1.0)).xyz;
    let place = seen.xy * vec2f(0.5, -0.5) + 0.5;
    var lit = textureSampleCompareLevel(shadows, comparing, place, seen.z);
    if QUALITY > 0 {
        let step = vec2f(0.9, 0.45) / vec2f(textureDimensions(shadows));
        let turned = vec2f(-step.y, step.x);
        lit += textureSampleCompareLevel(shadows, comparing, place + step, seen.z) + textureSampleCompareLevel(shadows, comparing, place - step, seen.z);
        lit += textureSampleCompareLevel(shadows, comparing, place + turned, seen.z) + textureSampleCompareLevel(shadows, comparing, place - turned, seen.z);
        lit /= 5.0;
    }
    return mix(lit, beyond, smoothstep(0.85, 0.99, max(abs(seen.x), abs(seen.y))));
}

struct Surface {
    normal: vec3f,
    view: vec3f,
    diffuse: vec3f,
    mirror: vec3f,
    rough: f32,
    leaf: f32,
}

// What a light of strength 1 from this way gives: Lambert, and GGX with Schlick's Fresnel term.
fn reflected(surface: Surface, way: vec3f) -> vec3f {
    let facing = dot(surface.normal, way);
    let half = normalize(way + surface.view);
    let width = surface.rough * surface.rough;
    let along = max(dot(surface.normal, half), 0.0);
    let spread = along * along * (width * width - 1.0) + 1.0;
    let glancing = max(dot(way, half), 0.0);
    let rim = (1.0 - glancing) * (1.0 - glancing);
    let fresnel = mix(surface.mirror, vec3f(1.0), rim * rim * (1.0 - glancing) * (1.0 - surface.rough));
    let shine = width * width / (spread * spread * max(glancing * glancing, 0.1) * (4.0 * width + 2.0));
    // Light passes through a leaf.
    return (surface.diffuse + fresnel * shine) * max(facing, 0.0) + surface.diffuse * surface.leaf * (0.3 - 0.25 * facing);
}

fn daylight(way: vec3f) -> vec3f {
    let bounced = frame.horizon.rgb * 0.22 + frame.sunlight.rgb * 0.06;
    let above = mix(frame.sky.rgb, frame.horizon.rgb, 0.4) * 0.5 + 0.12;
    return (mix(bounced, above, way.z * 0.5 + 0.5) + frame.horizon.rgb * 0.06 * dot(way, frame.sun.xyz)) * frame.sky.w;
}

// The plane that a surface is nearest to lying in, as two of the level's axes.
fn flattened(at: vec3f, normal: vec3f) -> vec2f {
    let size = abs(normal);
    return select(vec2f(select(at.x, at.y, size.x > size.y), -at.z), at.xy, size.z > max(size.x, size.y));
}

@fragment
fn shade(point: Point, @builtin(front_facing) is_front: bool) -> @location(0) vec4f {
    let plain = normalize(point.normal.xyz) * select(-point.normal.w, point.normal.w, is_front);
    let flat = flattened(point.at, plain);
    let uv = select(point.uv.xy, flat * material.tiling.xy, material.tiling.x > 0.0);
    var color = point.color;
    var normal = plain;
    var metal = material.surface.x;
    var rough = material.surface.y;
    var glow = material.glow.rgb;
    var open = 1.0;
    if MAPS > 0 {
        color *= textureSample(color_map, wrapping, uv);
    } else {
        // A bare block shows its cells.
        let squares = floor(flat + 0.001);
        color = vec4f(color.rgb * (1.0 - material.surface.w * (0.3 + 0.16 * fract((squares.x + squares.y) * 0.5))), color.a);
    }
    if MAPS > 1 {
        let mixed = textureSample(metal_map, wrapping, uv);
        metal *= mixed.b;
        rough *= mixed.g;
        glow *= textureSample(glow_map, wrapping, uv).rgb;
        open = textureSample(occlusion_map, wrapping, uv).r;
        let bump = textureSample(normal_map, wrapping, uv).xyz * 2.0 - 1.0;
        let across = cross(dpdy(point.at), plain);
        let down = cross(plain, dpdx(point.at));
        let side = sign(dot(dpdx(point.at), across));
        let tangent = (across * dpdx(uv.x) + down * dpdy(uv.x)) * side;
        let other = (across * dpdx(uv.y) + down * dpdy(uv.y)) * side;
        let scale = inverseSqrt(max(max(dot(tangent, tangent), dot(other, other)), 1e-30));
        normal = normalize((tangent * bump.x - other * bump.y) * scale + plain * bump.z);
    }
    if IS_CUT && color.a < material.glow.w {
        discard;
    }

    let apart = distance(frame.eye.xyz, point.at);
    let view = (frame.eye.xyz - point.at) / apart;
    let surface = Surface(normal, view, color.rgb * (1.0 - metal), mix(vec3f(0.04), color.rgb, metal), clamp(rough, 0.12, 1.0), point.uv.z);
    let place = (point.at + plain * 0.3 - frame.shelter[0].xyz) * frame.shelter[1].xyz;
    let roof = textureSampleLevel(shelter, smoothly, place.xy, 0.0);
    let indoors = roof.r * step(roof.g, place.z) * step(place.z, roof.b);
    let day = mix(1.0, frame.wind.w, indoors);

    let mirrored = mix(daylight(reflect(-view, normal)) * 1.6, daylight(normal), surface.rough);
    var light = (surface.diffuse * daylight(normal) + surface.mirror * mirrored) * day * open;
    light += reflected(surface, frame.sun.xyz) * frame.sunlight.rgb * sunlit(point.at, plain, step(indoors, 0.01) + step(1.0, frame.wind.w) * step(0.01, indoors));
    for (var index = 0; index < i32(frame.axes[2].w); index++) {
        let lamp = frame.lights[index];
        let way = lamp.at.xyz - point.at;
        let squared = dot(way, way);
        let left = max(1.0 - squared / (lamp.at.w * lamp.at.w), 0.0);
        let outside = max(lamp.least.xyz - point.at, point.at - lamp.most.xyz);
        let strength = left * left * 7.0 / (squared + 3.5) * clamp(1.0 - 1.5 * max(outside.x, max(outside.y, outside.z)), 0.0, 1.0);
        let toward = way * inverseSqrt(squared + 1e-4);
        if QUALITY == 0 {
            light += color.rgb * lamp.color.rgb * strength * (max(dot(normal, toward), 0.0) + 0.15);
        } else {
            // A little of it comes back off the walls.
            light += (reflected(surface, toward) + color.rgb * 0.15) * lamp.color.rgb * strength;
        }
    }
    // A spot under the player tells where a jump will land.
    let below = frame.player.xyz - point.at;
    light *= 1.0 - frame.player.w * 0.45 * (1.0 - smoothstep(0.2, 0.5, length(below.xy))) * step(-0.02, below.z) * step(below.z, 3.0) * step(0.6, plain.z);

    let air = max(apart - frame.standoff.x, 0.0);
    let lit = mix(light + glow, color.rgb, material.surface.z);
    let shown = toned(mix(haze(-view) * day * day, lit, exp(-air * frame.horizon.w)));
    return select(vec4f(shown, AIR * (1.0 - exp(-air / 14.0))), vec4f(shown, 1.0) * color.a, IS_BLENDED);
}
