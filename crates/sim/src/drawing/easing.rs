//! Curves that turn the share of a time into the share of a way.

use std::f64::consts::{FRAC_PI_2, TAU};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Easing(Ends, Curve);

/// Which ends of the way show the curve's slow start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Ends {
    In,
    Out,
    Both,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Curve {
    Linear,
    Sine,
    Quad,
    Cubic,
    Expo,
    Back,
    Elastic,
    Bounce,
}

impl Easing {
    pub const SETTLING: Self = Self(Ends::Out, Curve::Cubic);
    /// For a message about a name that is not one.
    pub const NAMES: &str =
        "`linear`, or `in_`, `out_` or `in_out_` before `sine`, `quad`, `cubic`, `expo`, `back`, `elastic` or `bounce`";

    pub fn named(name: &str) -> Option<Self> {
        let (ends, curve) = match name.rsplit_once('_') {
            None => return (name == "linear").then_some(Self(Ends::In, Curve::Linear)),
            Some(("in", curve)) => (Ends::In, curve),
            Some(("out", curve)) => (Ends::Out, curve),
            Some(("in_out", curve)) => (Ends::Both, curve),
            Some(_) => return None,
        };
        let curve = match curve {
            "sine" => Curve::Sine,
            "quad" => Curve::Quad,
            "cubic" => Curve::Cubic,
            "expo" => Curve::Expo,
            "back" => Curve::Back,
            "elastic" => Curve::Elastic,
            "bounce" => Curve::Bounce,
            _ => return None,
        };
        Some(Self(ends, curve))
    }

    /// Exactly 0 up to the start and 1 from the end on. Between them it may overshoot.
    pub fn at(self, time: f64) -> f64 {
        let Self(ends, curve) = self;
        match ends {
            _ if time <= 0.0 => 0.0,
            _ if time >= 1.0 => 1.0,
            Ends::In => curve.at(time),
            Ends::Out => 1.0 - curve.at(1.0 - time),
            Ends::Both if time < 0.5 => curve.at(time * 2.0) / 2.0,
            Ends::Both => 1.0 - curve.at(2.0 - time * 2.0) / 2.0,
        }
    }
}

impl Curve {
    fn at(self, time: f64) -> f64 {
        /// Makes `back` overshoot by a tenth.
        const PULL: f64 = 1.70158;
        let doubling = || (libm::exp2(10.0 * time) - 1.0) / 1023.0;
        match self {
            Self::Linear => time,
            Self::Sine => 1.0 - libm::cos(time * FRAC_PI_2),
            Self::Quad => time * time,
            Self::Cubic => time * time * time,
            Self::Expo => doubling(),
            Self::Back => time * time * ((PULL + 1.0) * time - PULL),
            Self::Elastic => doubling() * libm::cos((1.0 - time) * TAU / 0.3),
            // Four arcs of one fall, each half as long as the next; the last is cut off at its top.
            Self::Bounce => {
                let arcs = [(0.5, 0.5), (2.0, 1.0), (5.0, 2.0), (11.0, 4.0)];
                let height = |(top, reach): (f64, f64)| reach * reach - (time * 11.0 - top) * (time * 11.0 - top);
                arcs.map(height).into_iter().fold(0.0, f64::max) / 16.0
            }
        }
    }
}
