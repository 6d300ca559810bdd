//! glTF's skins and animations.

use glam::{Affine3A, Mat4, Vec4, Vec4Swizzles};

use super::{
    in_level_axes,
    json::{self, item},
    numbers::Numbers,
};
use crate::model::{Channel, Clip, Easing, Motion, Skin};

/// The animations that play once, since glTF cannot say.
const ONCE: [&str; 8] = ["jump", "dead", "die", "death", "open", "close", "win", "attack"];

/// `places` has each of the file's nodes' position in the model.
pub(super) fn skin(numbers: &Numbers<'_>, own: &json::Skin, places: &[Option<usize>]) -> Result<Skin, String> {
    let binds = own.inverse_bind_matrices.map(|accessor| numbers.read(accessor, [0.0; 16])).transpose()?;
    let binds = binds.into_iter().flatten().map(|bind| in_level_axes(Mat4::from_cols_array(&bind)));
    let joints = own.joints.iter().zip(binds.chain(std::iter::repeat(Affine3A::IDENTITY)));
    let joints = joints.map(|(node, bind)| Ok((*item(places, "nodes", *node)?, bind)));
    Ok(Skin { joints: joints.collect::<Result<_, String>>()? })
}

pub(super) fn clip(numbers: &Numbers<'_>, own: &json::Animation, places: &[Option<usize>]) -> Result<Clip, String> {
    let mut channels = Vec::new();
    for channel in &own.channels {
        let motion = match channel.target.path.as_str() {
            "translation" => Motion::Shift,
            "rotation" => Motion::Turn,
            "scale" => Motion::Scale,
            _ => continue,
        };
        let Some(node) = channel.target.node.and_then(|node| *places.get(node)?) else { continue };
        let curve = item(&own.samplers, "samplers", channel.sampler)?;
        let (easing, each) = match curve.interpolation.as_str() {
            "STEP" => (Easing::Step, 1),
            "CUBICSPLINE" => (Easing::Spline, 3),
            _ => (Easing::Linear, 1),
        };
        let sign = if motion == Motion::Turn { Vec4::new(-1.0, -1.0, -1.0, 1.0) } else { Vec4::ONE };
        let times = numbers.read(curve.input, [0.0])?.into_flattened();
        let values: Vec<Vec4> =
            numbers.read(curve.output, [0.0; 4])?.into_iter().map(|value| Vec4::from(value).xzyw() * sign).collect();
        if times.is_empty() || values.len() < times.len() * each {
            return Err(format!("samplers[{}] has fewer values than times", channel.sampler));
        }
        channels.push(Channel { node, motion, easing, times, values });
    }
    let name = own.name.clone().unwrap_or_else(|| "idle".to_owned());
    let seconds = channels.iter().filter_map(|channel| channel.times.last().copied()).fold(0.0, f32::max);
    let loops = !ONCE.iter().any(|once| name.to_lowercase().ends_with(once));
    Ok(Clip { name, seconds, loops, channels })
}
