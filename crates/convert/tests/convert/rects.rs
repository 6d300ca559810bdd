//! The flat-colour codec.

use std::io::{self, BufReader, Read};

use fastrand::Rng;
use image::{DynamicImage, GenericImageView, ImageBuffer, Rgb, RgbImage, Rgba, RgbaImage};
use playproof_convert::rects::{Method, decode, encode, method};

use crate::samples::flat_picture;

/// The encoding, once it is certain to give the same pixels back.
#[track_caller]
fn encoded(picture: &DynamicImage) -> Vec<u8> {
    let bytes = encode(picture).unwrap();
    let back = decode(&bytes[..]);
    let same = back == *picture || back.to_rgba16() == picture.to_rgba16();
    assert!(same, "{:?} pixels came back changed from {:?}", picture.dimensions(), method(&bytes));
    bytes
}

#[test]
fn any_four_rectangles_of_pure_colours_take_22_bytes_or_fewer() {
    for seed in 0..3000 {
        let bytes = encoded(&flat_picture(seed, 4)).len();
        assert!(bytes <= 22, "seed {seed} takes {bytes} bytes");
    }
}

#[test]
fn a_dozen_rectangles_are_still_stored_as_rectangles() {
    for seed in [3, 7, 15, 19] {
        assert_eq!(method(&encoded(&flat_picture(seed, 12))), Method::Rectangles, "seed {seed}");
    }
}

#[test]
fn any_picture_comes_back_the_same() {
    for seed in 0..400 {
        let mut random = Rng::with_seed(seed);
        let shade = |random: &mut Rng| match seed % 4 {
            0 => Rgba([0, 1, 2, 3].map(|channel| if channel == 3 || random.bool() { 255 } else { 0 })),
            1 => [random.u8(..)].map(|grey| Rgba([grey, grey, grey, 255]))[0],
            2 => Rgba([random.u8(..), random.u8(..), random.u8(..), 255]),
            _ => Rgba([random.u8(..), random.u8(..), random.u8(..), random.u8(..3) * 127]),
        };
        let (width, height) = (random.u32(1..=150), random.u32(1..=40));
        let colors: Vec<_> = (0..1 << random.u8(..11)).map(|_| shade(&mut random)).collect();
        let mut picture = RgbaImage::from_pixel(width, height, colors[0]);
        let longest = 1 << random.u8(..7);
        for _ in 0..1 << random.u8(..12) {
            let [columns, rows] = [width, height].map(|side| {
                let start = random.u32(..side);
                start..side.min(start + random.u32(1..=longest))
            });
            let color = colors[random.usize(..colors.len())];
            rows.for_each(|y| columns.clone().for_each(|x| picture.put_pixel(x, y, color)));
        }
        encoded(&picture.into());
    }
}

#[test]
fn each_picture_gets_the_method_that_suits_it() {
    let stored =
        |pixel: fn(u32, u32) -> [u8; 3]| method(&encoded(&RgbImage::from_fn(200, 200, |x, y| Rgb(pixel(x, y))).into()));
    assert_eq!(stored(|x, y| [if x.pow(2) + y.pow(2) < 9 || x > 150 { 255 } else { 0 }; 3]), Method::Rectangles);
    assert_eq!(
        stored(|x, y| [if Rng::with_seed((x + y * 200).into()).u16(..400) == 0 { 255 } else { 0 }; 3]),
        Method::Runs
    );
    assert_eq!(stored(|x, y| [[200, 30, 9], [5, 90, 77]][(x + y) as usize % 2]), Method::Indexed);
    assert_eq!(stored(|x, y| [x as u8, y as u8, 0]), Method::Channels);
}

#[test]
fn sixteen_bits_a_channel_are_kept() {
    encoded(&ImageBuffer::from_fn(33, 9, |x, y| Rgb([x as u16 * 1001, y as u16, 65_534])).into());
    assert!(encoded(&flat_picture(3, 4).to_rgb16().into()).len() <= 22);
}

#[test]
fn a_side_may_reach_the_limit_but_not_pass_it() {
    encoded(&RgbImage::from_fn(16_384, 70, |x, y| Rgb([u8::from(x > 9000 && y > 3); 3])).into());
    assert!(encode(&RgbImage::new(16_385, 1).into()).unwrap_err().contains("16384"));
}

#[test]
fn stray_bytes_decode_to_a_picture_of_modest_size() {
    let mut random = Rng::with_seed(1);
    for length in (0..600).map(|count| count % 60) {
        let bytes: Vec<u8> = (0..length).map(|_| random.u8(..)).collect();
        let (width, height) = decode(&bytes[..]).dimensions();
        assert!(width.max(height) <= 16_384 && (1..=1 << 20).contains(&(width * height)), "{bytes:?}");
    }
}

#[test]
fn a_file_cut_short_or_damaged_keeps_its_size() {
    let checks = RgbImage::from_fn(64, 48, |x, y| Rgb([(x + y) as u8 % 2 * 9, 0, 0]));
    let shades = RgbImage::from_fn(64, 48, |x, y| Rgb([x as u8, y as u8, 0]));
    for picture in [flat_picture(3, 4), checks.into(), shades.into()] {
        let bytes = encoded(&picture);
        for at in 4..bytes.len() {
            let mut damaged = bytes.clone();
            damaged[at] ^= 0xa5;
            assert_eq!(decode(&damaged[..]).dimensions(), picture.dimensions());
            assert_eq!(decode(&bytes[..at]).dimensions(), picture.dimensions());
        }
    }
}

#[test]
fn endless_input_is_read_only_as_far_as_its_picture_needs() {
    for byte in 0..=255 {
        let mut endless = io::repeat(byte).take(u64::MAX);
        decode(BufReader::new(&mut endless));
        assert!(u64::MAX - endless.limit() < 16 << 20, "{byte}");
    }
}
