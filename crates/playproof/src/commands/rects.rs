//! `playproof rects`

use std::path::PathBuf;

use playproof_convert::rects::{self, Encoded, Method};
use playproof_level::Problem;

use super::Answer;
use crate::output;

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    direction: Direction,
}

#[derive(clap::Subcommand)]
enum Direction {
    /// Make a picture small, losing nothing
    Encode {
        /// A PNG or BMP picture
        image: PathBuf,
        /// The file to write
        out: PathBuf,
    },
    /// Turn any file into a picture
    Decode {
        /// What `encode` wrote, or anything else
        file: PathBuf,
        /// The picture to write: .png or .bmp
        image: PathBuf,
    },
}

pub fn run(args: &Args) -> Result<Answer, Problem> {
    match &args.direction {
        Direction::Encode { image, out } => {
            let Encoded { bytes_before, bytes, method } = rects::encode_file(image, out)?;
            let how = match method {
                Method::Rectangles => "as rectangles",
                Method::Runs => "as row runs",
                Method::Indexed | Method::Channels => "through zstd",
            };
            output::say(format_args!("wrote {}: {bytes} bytes {how}, from {bytes_before}", out.display()));
        }
        Direction::Decode { file, image } => {
            let ([width, height], warning) = rects::decode_file(file, image)?;
            warning.iter().for_each(output::tell);
            output::say(format_args!("wrote {}, {width} x {height} pixels", image.display()));
        }
    }
    Ok(Answer::Yes)
}
