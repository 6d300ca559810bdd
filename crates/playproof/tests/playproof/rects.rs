//! `playproof rects`

use std::fs;

use image::{Rgb, RgbImage};

use crate::scratch::Scratch;

#[test]
fn a_bmp_of_four_rectangles_takes_22_bytes_and_comes_back_in_either_format() {
    let scratch = Scratch::empty();
    let rectangles = [
        (10..150, 20..140, [255, 0, 0]),
        (90..240, 60..180, [0, 0, 255]),
        (40..120, 110..230, [255, 255, 0]),
        (100..170, 5..250, [0, 0, 0]),
    ];
    let picture = RgbImage::from_fn(256, 256, |x, y| {
        let top = rectangles.iter().rfind(|(columns, rows, _)| columns.contains(&x) && rows.contains(&y));
        Rgb(top.map_or([255; 3], |(.., color)| *color))
    });
    picture.save(scratch.path("flag.bmp")).unwrap();
    scratch.run(&["rects", "encode", "flag.bmp", "flag.rects"]).exits(0);
    assert!(fs::metadata(scratch.path("flag.rects")).unwrap().len() <= 22);
    for back in ["back.bmp", "back.PNG"] {
        scratch.run(&["rects", "decode", "flag.rects", back]).exits(0);
        assert!(image::open(scratch.path(back)).unwrap().into_rgb8() == picture);
    }
}

#[test]
fn decode_refuses_no_bytes_but_encode_wants_a_picture() {
    let scratch = Scratch::empty();
    for bytes in [&b""[..], b"Once upon a time", &[0xff; 99]] {
        scratch.write("any", bytes);
        scratch.run(&["rects", "decode", "any", "any.png"]).exits(0);
        image::open(scratch.path("any.png")).unwrap();
        scratch.run(&["rects", "encode", "any", "any.rects"]).exits(2);
    }
    assert!(scratch.run(&["rects", "decode", "any", "any.jpg"]).exits(2).stderr.contains(".png or .bmp"));
}
