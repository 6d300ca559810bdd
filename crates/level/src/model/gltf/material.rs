//! glTF's materials and their pictures.

use std::sync::Arc;

use glam::{Affine2, Vec2, Vec3, Vec4};

use super::json::{self, Document, item};
use crate::model::{Coverage, Material, Texture, Wrap};

/// A material, and the texture coordinates that its first texture asks for, which serve the others too.
#[derive(Clone)]
pub(super) struct Coat {
    pub material: Arc<Material>,
    pub uv_set: usize,
    pub uv_placement: Affine2,
}

/// `images` are the document's, read.
pub(super) fn read(
    file: &str,
    document: &Document,
    images: &[Arc<[u8]>],
    own: &json::Material,
) -> Result<Coat, String> {
    let surface = &own.pbr_metallic_roughness;
    let uses = [
        &surface.base_color_texture,
        &surface.metallic_roughness_texture,
        &own.normal_texture,
        &own.emissive_texture,
        &own.occlusion_texture,
    ];
    let mut textures: [Option<Texture>; 5] = Default::default();
    for (slot, used) in textures.iter_mut().zip(uses) {
        let Some(used) = used else { continue };
        let texture = item(&document.textures, "textures", used.index)?;
        let (Some(source), plain) = (texture.source, json::Sampler::default()) else { continue };
        let sampler = texture.sampler.map_or(Ok(&plain), |index| item(&document.samplers, "samplers", index))?;
        let wrap = |code: u32| match code {
            33071 => Wrap::Clamp,
            33648 => Wrap::Mirror,
            _ => Wrap::Repeat,
        };
        *slot = Some(Texture {
            name: format!("{file}, images[{source}]"),
            bytes: Some(item(images, "images", source)?.clone()),
            nearest: sampler.mag_filter == 9728,
            wrap: [sampler.wrap_s, sampler.wrap_t].map(wrap),
        });
    }
    let strength = own.extensions["KHR_materials_emissive_strength"]["emissiveStrength"].as_f64();
    let material = Material {
        color: surface.base_color_factor.map_or(Vec4::ONE, Vec4::from),
        metal: surface.metallic_factor.unwrap_or(1.0),
        rough: surface.roughness_factor.unwrap_or(1.0),
        glow: Vec3::from(own.emissive_factor) * strength.unwrap_or(1.0) as f32,
        coverage: match own.alpha_mode.as_str() {
            "MASK" => Coverage::Cut(own.alpha_cutoff.unwrap_or(0.5)),
            "BLEND" => Coverage::Blended,
            _ => Coverage::Opaque,
        },
        two_sided: own.double_sided,
        unlit: own.extensions.get("KHR_materials_unlit").is_some(),
        textures,
        tile: 0.0,
    };
    let plain = json::Use::default();
    let first = uses.into_iter().flatten().next().unwrap_or(&plain);
    let json::Transform { offset, rotation, scale, tex_coord } = first.extensions.transform;
    let scale = scale.map_or(Vec2::ONE, Vec2::from);
    Ok(Coat {
        material: Arc::new(material),
        uv_set: tex_coord.unwrap_or(first.tex_coord),
        uv_placement: Affine2::from_scale_angle_translation(scale, -rotation, offset.into()),
    })
}
