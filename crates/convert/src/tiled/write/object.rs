//! A level's objects as Tiled's. One that the game shows by a sprite gets a tile with that sprite's first frame.

use glam::{DVec2, Vec2};
use playproof_level::{Cell, KindSchema, Label, Object, PixelRect, Problem, Shape, Sprite, limits};

use super::{
    Writing,
    art::widen,
    palette::Showing,
    properties::{Numbers, Properties, color},
};
use crate::{
    tiled::{own, plane::tidy},
    xml::Tag,
};

/// A tile that shows objects.
pub(super) struct Portrait {
    /// The sprite or the picture, the kind, and the width where that changes the picture.
    of: (String, String, Option<u32>),
    /// The part of it that is an object's box, in shares of it: the corner and the size.
    body: [DVec2; 2],
    pub tag: Tag,
}

pub(super) fn shape_tag(shape: &Shape, place: impl Fn(Vec2) -> DVec2) -> Option<Tag> {
    let line = |name, corners: &[Vec2]| {
        let corners: Vec<String> =
            corners.iter().map(|corner| place(*corner).map(tidy)).map(|at| format!("{},{}", at.x, at.y)).collect();
        Tag::new(name).with("points", corners.join(" "))
    };
    Some(match shape {
        Shape::Rectangle => return None,
        Shape::Point => Tag::new("point"),
        Shape::Ellipse => Tag::new("ellipse"),
        Shape::Capsule => Tag::new("capsule"),
        Shape::Polygon(corners) => line("polygon", corners),
        Shape::Polyline(corners) => line("polyline", corners),
        Shape::Text(label) => text_tag(label),
    })
}

fn text_tag(label: &Label) -> Tag {
    let side = |share: f32, words: [&'static str; 3]| words[(share * 2.0).round().clamp(0.0, 2.0) as usize];
    (Tag::new("text")
        .unless("fontfamily", label.font.as_str(), "")
        .with("pixelsize", label.height.round())
        .with("color", color(label.color)))
    .maybe("wrap", label.wrap.then_some(1))
    .maybe("bold", label.bold.then_some(1))
    .maybe("italic", label.italic.then_some(1))
    .unless("halign", side(label.align.x, ["left", "center", "right"]), "left")
    .unless("valign", side(label.align.y, ["top", "center", "bottom"]), "top")
    .text(label.text.clone())
}

/// By its shortest decimal, so that 0.1 cells of 32 pixels are 3.2 pixels and not 3.2000000477.
pub(super) fn widened(point: Vec2) -> DVec2 {
    point.to_array().map(|number| number.to_string().parse().unwrap_or_default()).into()
}

pub(super) fn placed(id: usize, anchor: DVec2, size: DVec2) -> Tag {
    let (anchor, size) = (anchor.map(tidy) + 0.0, size.map(tidy));
    Tag::new("object")
        .with("id", id)
        .with("x", anchor.x)
        .with("y", anchor.y)
        .unless("width", size.x, 0.0)
        .unless("height", size.y, 0.0)
}

impl Writing<'_, '_> {
    pub fn object(&mut self, object: &Object) -> Result<Tag, Problem> {
        let plane = self.plane;
        let kind = self.export.kinds.iter().find(|kind| kind.name == object.kind);
        let cells = widened(object.box_size(kind));
        let upright = cells * plane.grid.cell.as_dvec2();
        let from_bottom_left = |size: DVec2| DVec2::new(0.0, -size.y);
        let (mut gid, mut shape) = (None, None);
        let (size, to_centre) = if let Some(tile) = object.tile {
            gid = Some(self.palette.number(tile, Showing::alone(self.export, Cell::ZERO, tile)).gid.0);
            (upright, from_bottom_left(upright) + upright / 2.0)
        } else if let Some(index) = self.portrait(object, kind, upright)? {
            let [corner, body] = self.portraits[index].body;
            let size = upright / body;
            gid = Some(self.palette.count + 1 + index as u32);
            (size, from_bottom_left(size) + corner * size + upright / 2.0)
        } else {
            shape = shape_tag(&object.shape, |corner| widened(corner) * plane.unit());
            match object.shape {
                Shape::Text(_) => (upright, upright / 2.0),
                Shape::Point | Shape::Polygon(_) | Shape::Polyline(_) => (DVec2::ZERO, DVec2::ZERO),
                _ => (cells * plane.unit(), plane.on_screen(cells * plane.unit() / 2.0)),
            }
        };
        let depth = Vec2::new(object.at.z, object.size.map_or(0.0, |size| size.z));
        let properties = Properties::of(&object.fields, &self.numbers)
            .own(own::ID, Some(object.id))
            .own(own::TEXTURE, object.texture.clone())
            .own(own::PREFAB, Some(object.prefab.clone()).filter(|prefab| !prefab.is_empty()))
            .own(own::DEPTH, Some(depth).filter(|depth| *depth != Vec2::ZERO));
        let anchor = plane.anchor(widened(object.at.truncate()), to_centre, widened(Vec2::splat(object.angle)).x);
        Ok((placed(self.numbers[&object.id], anchor, size).unless("name", object.name.as_str(), "").unless(
            "type",
            object.kind.as_str(),
            "",
        ))
        .maybe("gid", gid)
        .unless("rotation", object.angle, 0.0)
        .unless("opacity", object.opacity, 1.0)
        .maybe("visible", (!object.visible).then_some(0))
        .children(properties.tag())
        .children(shape))
    }

    /// Which of the portraits shows the object, whose box is `size` pixels, if the game draws a picture for it.
    pub fn portrait(
        &mut self,
        object: &Object,
        kind: Option<&KindSchema>,
        size: DVec2,
    ) -> Result<Option<usize>, Problem> {
        let game = self.export.game;
        let look = object.texture.as_ref().or(kind.and_then(|kind| kind.sprite.as_ref()));
        let Some(look) = look.filter(|_| object.shape == Shape::Rectangle && size.min_element() > 0.0) else {
            return Ok(None);
        };
        let sprite = game.sprites.get(look).filter(|_| object.texture.is_none());
        if sprite.is_none() && !game.files.exists(look) {
            self.export.warn(format!("the game has no sprite or picture `{look}`, so its objects show as boxes"));
            return Ok(None);
        }
        let overhang = |sprite: &Sprite| f64::from(sprite.frame.x as f32 - sprite.fit.size.x);
        let width = sprite.filter(|sprite| sprite.ends.is_some()).map(|sprite| {
            ((size.x * f64::from(sprite.fit.size.y) / size.y + overhang(sprite)).round() as u32)
                .clamp(1, limits::IMAGE_SIDE)
        });
        let of = (look.clone(), object.kind.clone(), width);
        if let Some(known) = self.portraits.iter().position(|portrait| portrait.of == of) {
            return Ok(Some(known));
        }

        let path = sprite.map_or(look, |sprite| &sprite.image);
        let mut pixels =
            self.art.cut(self.export, path, sprite.map(|sprite| sprite.frame_at(Sprite::RESTING, 0)), None)?;
        let mut fit =
            sprite.map_or(PixelRect::new(0.0, 0.0, pixels.width() as f32, pixels.height() as f32), |sprite| sprite.fit);
        if let Some((sprite, width)) = sprite.zip(width) {
            pixels = widen(&pixels, sprite, width);
            fit.size.x = (width as f32 - overhang(sprite) as f32).max(1.0);
        }
        if sprite.is_some_and(|sprite| sprite.mirror) && kind.is_some_and(|kind| kind.faces_left) {
            image::imageops::flip_horizontal_in_place(&mut pixels);
            fit.min.x = pixels.width() as f32 - fit.max().x;
        }
        let body = [fit.min, fit.size].map(|part| part.as_dvec2() / glam::UVec2::from(pixels.dimensions()).as_dvec2());
        let properties = Properties::of(&Default::default(), &Numbers::default())
            .own(own::BOX, Some(body.map(<[f64; 2]>::from).concat()));
        let tag = (Tag::new("tile").with("id", self.portraits.len()).unless("type", object.kind.as_str(), ""))
            .children(properties.tag())
            .children([self.art.add(self.export, &crate::source::stem(look.as_ref()), &pixels)?]);
        self.portraits.push(Portrait { of, body, tag });
        Ok(Some(self.portraits.len() - 1))
    }
}
