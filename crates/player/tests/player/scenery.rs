//! Pictures of 3D levels.

use glam::{UVec2, Vec3, vec3};
use playproof_level::{Level, Quality};
use playproof_render::{
    Authored, Headless, RgbaImage,
    space::{Eye, Tally, Viewing},
};
use playproof_script::Program;

use crate::{
    ruin::ruin,
    site::{explorer, level},
};

const SIZE: UVec2 = UVec2::new(240, 160);

struct Tripod(Headless, Program);

impl Tripod {
    fn new(files: &[(&str, &str)]) -> Self {
        Self(Headless::new().unwrap(), explorer(files))
    }

    fn take(&mut self, level: &Level, eye: Eye, milliseconds: u64, all_cells: bool) -> (RgbaImage, Tally) {
        let scene = Authored { milliseconds, ..Authored::new(&self.1.game, &self.1.kinds, level) };
        let viewing = Viewing { all_cells, ..Viewing::default() };
        let picture =
            self.0.capture(SIZE, |renderer, target| renderer.draw_space(target, SIZE, eye, &scene, None, &viewing));
        assert_eq!(self.0.renderer.take_problems(), []);
        (picture.unwrap(), self.0.renderer.tally())
    }
}

fn eye(at: Vec3, degrees: f32) -> Eye {
    Eye { at, yaw: degrees.to_radians(), pitch: 0.0, ..Eye::default() }
}

#[test]
fn portal_culling_leaves_cells_out_and_changes_no_pixel() {
    let (mut tripod, ruin) = (Tripod::new(&[]), ruin(12));
    let doorway = vec3(14.0, 8.0, 1.5);
    let places = [vec3(8.0, 9.0, 1.6), doorway, doorway + Vec3::X * 0.3, vec3(35.0, 12.5, 3.0), vec3(112.0, 12.0, 1.5)];
    for (quality, place) in
        [Quality::Low, Quality::High].into_iter().flat_map(|quality| places.map(|place| (quality, place)))
    {
        tripod.0.renderer.set_quality(Some(quality));
        for view in [70.0, 130.0, 275.0].map(|degrees| eye(place, degrees)) {
            let [(culled, few), (whole, all)] = [false, true].map(|all_cells| tripod.take(&ruin, view, 0, all_cells));
            assert!(culled == whole, "{view:?}");
            assert!(few.cells_seen.len() <= 5 && all.cells_seen.len() == 12, "{view:?}: {few:?}");
        }
    }
}

#[test]
fn roots_stay_still_while_leaves_move() {
    let mut tripod = Tripod::new(&[]);
    let level = level(", wind = 3, sun = 0, shafts = 0", "model = 'models/tree.model'; at = [10, 10, 0]");
    let view = eye(vec3(10.0, 17.0, 2.6), 0.0);
    let [first, later] = [0, 900].map(|milliseconds| tripod.take(&level, view, milliseconds, false).0);
    let changes = |low: f32, high: f32| {
        let [from, to] =
            [vec3(8.0, 10.0, high), vec3(12.0, 10.0, low)].map(|at| view.to_screen(SIZE.as_vec2(), at).unwrap());
        let is_within = |x: u32, y: u32| (from.x..to.x).contains(&(x as f32)) && (from.y..to.y).contains(&(y as f32));
        first
            .enumerate_pixels()
            .filter(|(x, y, pixel)| is_within(*x, *y) && pixel.0[0].abs_diff(later[(*x, *y)].0[0]) > 12)
            .count()
    };
    let root = view.to_screen(SIZE.as_vec2(), vec3(10.0, 10.0, -0.03)).unwrap().as_uvec2();
    assert_ne!(first[root.into()], first[(root.x + 30, root.y)]);
    assert_eq!(changes(-0.3, 0.0), 0);
    assert!(changes(2.5, 5.0) > 100);
}

#[test]
fn shafts_vanish_with_the_sun_behind_the_camera() {
    let mut tripod = Tripod::new(&[]);
    let posts =
        "model = 'box'; at = [10.6, 4, 0]; size = [0.8, 1, 9]\nmodel = 'box'; at = [10.6, 16, 0]; size = [0.8, 1, 9]";
    let mut brightness = |shafts: u8, degrees: f32| -> u64 {
        let level = level(&format!(", sun_bearing = 0, sun_height = 10, shafts = {shafts}"), posts);
        tripod
            .take(&level, eye(vec3(10.0, 10.0, 1.5), degrees), 0, false)
            .0
            .iter()
            .map(|channel| u64::from(*channel))
            .sum()
    };
    assert!(brightness(2, 0.0) > brightness(0, 0.0) + u64::from(SIZE.element_product()));
    assert_eq!(brightness(2, 180.0), brightness(0, 180.0));
}

#[test]
fn draw_calls_follow_the_kinds_of_plant_and_not_their_count() {
    let mut tripod = Tripod::new(&[]);
    let mut tally = |count: u32| {
        let plant = |number: u32| {
            format!(
                "model = 'models/{}.model'; at = [{}, {}, 0]\n",
                ["tree", "grass"][number as usize % 2],
                10 + number % 20,
                20 + number / 20
            )
        };
        tripod
            .take(&level("", &(0..count).map(plant).collect::<String>()), eye(vec3(20.0, 0.0, 1.5), 180.0), 0, false)
            .1
    };
    let (few, many) = (tally(20), tally(400));
    assert_eq!((few.draws, many.instances), (many.draws, 400));
}
