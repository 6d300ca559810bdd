//! A model's thumbnail: its triangles in their own colours, small enough to need no graphics device.

use glam::{UVec2, Vec2, Vec3};
use playproof_level::model::Prop;
use playproof_render::{RgbaImage, space::Eye};

pub fn of(prop: &Prop, side: u32) -> RgbaImage {
    let (mut image, mut depths) = (RgbaImage::new(side, side), vec![f32::MAX; (side * side) as usize]);
    let (eye, sun) = (Eye::showing(prop.bounds), Vec3::new(-0.3, 0.5, 0.8).normalize());
    let seen = |at: Vec3| Vec3::new(at.dot(eye.right()), -at.dot(eye.up()), at.dot(eye.forward()));
    let all = playproof_level::model::Volume::around(
        prop.surfaces.iter().flat_map(|surface| &surface.vertices).map(|it| seen(it.at)),
    );
    let zoom = side as f32 / all.size().truncate().max_element();
    for surface in &prop.surfaces {
        for corners in
            surface.indices.chunks_exact(3).map(|three| [0, 1, 2].map(|at| surface.vertices[three[at] as usize]))
        {
            let placed = corners.map(|corner| (seen(corner.at) - all.centre()) * zoom + side as f32 / 2.0);
            let [a, b, c] = placed.map(Vec3::truncate);
            let paint = (corners[0].color * surface.material.color).truncate();
            let lit = paint * (0.35 + 0.75 * corners[0].normal.dot(sun).abs()) + surface.material.glow;
            let color = (lit.powf(1.0 / 2.2).extend(1.0) * 255.0).to_array().map(|channel| channel as u8);
            let (first, last) = (a.min(b).min(c).as_uvec2(), a.max(b).max(c).as_uvec2().min(UVec2::splat(side - 1)));
            for (x, y) in (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| (x, y))) {
                let point = Vec2::new(x as f32, y as f32) + 0.5;
                let shares = Vec3::from([(b, c), (c, a), (a, b)].map(|(from, to)| (to - from).perp_dot(point - from)))
                    / (b - a).perp_dot(c - a);
                let (depth, nearest) =
                    (shares.dot(Vec3::from(placed.map(|corner| corner.z))), &mut depths[(y * side + x) as usize]);
                if shares.min_element() >= 0.0 && depth < *nearest {
                    (*nearest, image[(x, y)].0) = (depth, color);
                }
            }
        }
    }
    image
}
