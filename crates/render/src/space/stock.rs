//! Models on the device: their meshes, materials and textures, each sent when it is first needed.

use std::sync::Arc;

use bytemuck::{Pod, Zeroable};
use glam::{IVec2, UVec2, Vec2, Vec3, Vec4};
use image::{Rgba, RgbaImage, imageops};
use playproof_level::{
    Block, Game, Problem,
    model::{Coverage, Material, Prop, Surface, Texture, Wrap},
};
use rustc_hash::FxHashMap;
use wgpu::util::DeviceExt;

use super::programs::Finish;
use crate::{
    Pictures,
    gpu::{self, Gpu},
    picture::{self, Detail, Picture},
};

/// The largest texture that WebGL 2 promises, and the side that a drawing is given.
const LARGEST_TEXTURE: f32 = 2048.0;
const DRAWING_SIDE: f32 = 512.0;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct ShapeId(u32);

/// The shader has the same fields.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Corner {
    at: Vec3,
    normal: Vec3,
    uv: Vec2,
    /// The square root of each channel, which keeps dark colours fine.
    color: [u8; 4],
    wind: [u8; 4],
}

impl Corner {
    pub const ATTRIBUTES: [wgpu::VertexAttribute; 5] =
        wgpu::vertex_attr_array![0 => Float32x3, 1 => Float32x3, 2 => Float32x2, 3 => Unorm8x4, 4 => Unorm8x4];

    pub fn all_of(surface: &Surface) -> impl Iterator<Item = Self> {
        let bytes = |shares: Vec4| (shares * 255.0 + 0.5).to_array().map(|share| share as u8);
        surface.vertices.iter().map(move |vertex| Self {
            at: vertex.at,
            normal: vertex.normal,
            uv: vertex.uv,
            color: bytes(vertex.color.map(f32::sqrt)),
            wind: bytes(vertex.wind.extend(0.0)),
        })
    }
}

/// One surface of a model.
pub(super) struct Part {
    pub corners: wgpu::Buffer,
    pub indices: wgpu::Buffer,
    pub count: u32,
    pub finish: Finish,
    pub material: wgpu::BindGroup,
}

pub(super) struct Supplies<'a> {
    pub gpu: &'a Gpu,
    pub game: &'a Game,
    pub pictures: &'a mut Pictures,
    pub layout: &'a wgpu::BindGroupLayout,
}

#[derive(Default)]
pub(super) struct Stock {
    /// By a model's name, and the picture that is laid over it.
    named: FxHashMap<String, SmallList>,
    shapes: Vec<(Arc<Prop>, Vec<Part>)>,
    /// By name, and whether it holds colours. Each with the size of its picture.
    textures: FxHashMap<(String, bool), (wgpu::TextureView, UVec2)>,
}

type SmallList = Vec<(Option<String>, ShapeId)>;

impl Stock {
    pub fn parts(&self, shape: ShapeId) -> &[Part] {
        &self.shapes[shape.0 as usize].1
    }

    /// A model that cannot be read is a box in the placeholder's pattern.
    pub fn shape(&mut self, supplies: &mut Supplies<'_>, model: &str, picture: Option<&str>) -> (ShapeId, Arc<Prop>) {
        let known = self.named.get(model).and_then(|all| all.iter().find(|(own, _)| own.as_deref() == picture));
        let id = known.map(|(_, id)| *id).unwrap_or_else(|| {
            let (models, mut over) = (&supplies.game.models, picture.map(Texture::of_picture));
            let prop = models.prop(model).unwrap_or_else(|problem| {
                supplies.pictures.report(problem);
                over = Some(Texture::of_picture(""));
                models.prop("box").expect("a box is built in")
            });
            let is_block = model.split(' ').next().and_then(Block::named).is_some();
            let parts =
                prop.surfaces.iter().map(|surface| self.part(supplies, surface, over.as_ref(), is_block)).collect();
            self.shapes.push((prop, parts));
            let id = ShapeId(self.shapes.len() as u32 - 1);
            self.named.entry(model.to_owned()).or_default().push((picture.map(str::to_owned), id));
            id
        });
        (id, self.shapes[id.0 as usize].0.clone())
    }

    fn part(&mut self, supplies: &mut Supplies<'_>, surface: &Surface, over: Option<&Texture>, is_block: bool) -> Part {
        let (device, mut material) = (&supplies.gpu.device, Material::clone(&surface.material));
        if let Some(over) = over {
            // It is as large as it would be in a flat level.
            material.tile = self.texture(supplies, Some(over), 0).1.x as f32 / supplies.game.manifest.cell.x as f32;
            material.textures[0] = Some(over.clone());
        }
        let [a, b, c, d, e] =
            std::array::from_fn(|slot| self.texture(supplies, material.textures[slot].as_ref(), slot));
        let cut = if let Coverage::Cut(least) = material.coverage { least } else { 0.0 };
        let numbers = [
            material.color,
            material.glow.extend(cut),
            Vec4::new(material.metal, material.rough, f32::from(material.unlit), f32::from(is_block && over.is_none())),
            if material.tile > 0.0 {
                Vec4::new(1.0, a.1.x as f32 / a.1.y as f32, 0.0, 0.0) / material.tile
            } else {
                Vec4::ZERO
            },
        ];
        let first = material.textures.iter().flatten().next();
        let filter =
            if first.is_some_and(|it| it.nearest) { wgpu::FilterMode::Nearest } else { wgpu::FilterMode::Linear };
        let [address_mode_u, address_mode_v] = first.map_or([Wrap::Repeat; 2], |it| it.wrap).map(|wrap| match wrap {
            Wrap::Repeat => wgpu::AddressMode::Repeat,
            Wrap::Clamp => wgpu::AddressMode::ClampToEdge,
            Wrap::Mirror => wgpu::AddressMode::MirrorRepeat,
        });
        let sampler = device.create_sampler(&wgpu::SamplerDescriptor {
            address_mode_u,
            address_mode_v,
            mag_filter: filter,
            min_filter: wgpu::FilterMode::Linear,
            mipmap_filter: wgpu::MipmapFilterMode::Linear,
            ..Default::default()
        });
        let uniform = gpu::buffer(device, wgpu::BufferUsages::UNIFORM, &numbers);
        let [a, b, c, d, e] = [&a, &b, &c, &d, &e].map(|(view, _)| wgpu::BindingResource::TextureView(view));
        let maps = if material.textures[1..].iter().any(Option::is_some) { 5 } else { u8::from(first.is_some()) };
        Part {
            corners: gpu::buffer(device, wgpu::BufferUsages::VERTEX, &Corner::all_of(surface).collect::<Vec<_>>()),
            indices: gpu::buffer(device, wgpu::BufferUsages::INDEX, &surface.indices),
            count: surface.indices.len() as u32,
            finish: Finish {
                maps,
                is_cut: cut > 0.0,
                is_blended: material.coverage == Coverage::Blended,
                two_sided: material.two_sided,
            },
            material: gpu::bind(
                device,
                supplies.layout,
                [uniform.as_entire_binding(), wgpu::BindingResource::Sampler(&sampler), a, b, c, d, e],
            ),
        }
    }

    /// `slot` is its place among a material's. With none, one that changes nothing.
    fn texture(
        &mut self,
        supplies: &mut Supplies<'_>,
        texture: Option<&Texture>,
        slot: usize,
    ) -> (wgpu::TextureView, UVec2) {
        let (name, is_color) = (texture.map_or(format!("#{slot}"), |it| it.name.clone()), matches!(slot, 0 | 3));
        let made = self.textures.entry((name, is_color)).or_insert_with(|| {
            let plain = Rgba(if slot == 2 { [128, 128, 255, 255] } else { [255; 4] });
            let (texels, size) =
                texture.map_or((RgbaImage::from_pixel(1, 1, plain), UVec2::ONE), |it| supplies.texels(it));
            (supplies.gpu.mipmapped(texels, is_color), size)
        });
        made.clone()
    }
}

impl Supplies<'_> {
    fn texels(&mut self, Texture { name, bytes, .. }: &Texture) -> (RgbaImage, UVec2) {
        let decode = |bytes: &[u8]| Picture::decode(name, bytes, None).map_err(|why| Problem::error(name, why));
        let read = match bytes {
            Some(bytes) => decode(bytes),
            None if name.is_empty() => Ok(Picture::Placeholder),
            None => self.game.files.read(name).and_then(|bytes| decode(&bytes)),
        };
        let mut picture = read.map_err(|problem| self.pictures.report(problem)).unwrap_or(Picture::Placeholder);
        let (size, side) = (picture.size(), picture.size().max_element() as f32);
        let zoom = if picture.is_vector() { DRAWING_SIDE / side } else { (LARGEST_TEXTURE / side).min(1.0) };
        let mut texels = picture.texels(IVec2::ZERO, size, Detail::for_zoom(zoom.log2().floor().exp2()));
        picture::unmultiply(&mut texels);
        (texels, size)
    }
}

impl Gpu {
    pub(super) fn mipmapped(&self, texels: RgbaImage, is_color: bool) -> wgpu::TextureView {
        let size = gpu::extent(texels.dimensions().into());
        let halved = |last: &RgbaImage| {
            (last.len() > 4).then(|| imageops::thumbnail(last, (last.width() / 2).max(1), (last.height() / 2).max(1)))
        };
        let levels: Vec<Vec<u8>> = std::iter::successors(Some(texels), halved).map(RgbaImage::into_raw).collect();
        let descriptor = wgpu::TextureDescriptor {
            label: None,
            size,
            mip_level_count: levels.len() as u32,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format: if is_color { wgpu::TextureFormat::Rgba8UnormSrgb } else { wgpu::TextureFormat::Rgba8Unorm },
            usage: wgpu::TextureUsages::TEXTURE_BINDING,
            view_formats: &[],
        };
        self.device
            .create_texture_with_data(&self.queue, &descriptor, Default::default(), &levels.concat())
            .create_view(&Default::default())
    }
}
