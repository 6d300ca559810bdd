//! Editing a 3D level with the pointer.

use egui::{Key, Modifiers, PointerButton, Pos2};
use glam::{Vec3, vec3};
use playproof_level::Object;

use crate::desk::Desk;

const NONE: Modifiers = Modifiers::NONE;
const YARD: &str = r#"format = 1
size = [20, 20]
space.up = "z"
[[layer]]
id = "a"
type = "objects"
object = [
  { id = "floor", at = [10, 10, -1], size = [20, 20, 1], model = "box" },
  { id = "crate", at = [10, 10, 0], model = "box" },
]
"#;
const FERN: &str = "format = 1\n[[part]]\nshape = 'cone'\nsize = 0.5\nwind = [1, 0, 0]\n";

fn yard() -> Desk {
    Desk::with(&[("levels/room.level", YARD), ("models/fern.model", FERN)])
}

impl Desk {
    fn spot(&self, at: Vec3) -> Pos2 {
        self.editor().lens().unwrap().screen(at).unwrap()
    }

    fn trace(&mut self, places: &[Vec3]) {
        let points: Vec<Pos2> = places.iter().map(|at| self.spot(*at)).collect();
        self.stroke(PointerButton::Primary, NONE, &points);
    }

    fn newest(&self) -> &Object {
        self.level().objects().last().unwrap()
    }
}

#[test]
fn the_handles_move_turn_and_scale_by_snapped_steps_and_each_drag_is_one_undo() {
    let (mut desk, foot) = (yard(), vec3(10.0, 10.0, 0.0));
    desk.editor_mut().settings.snap_step = 1.0;
    desk.trace(&[foot + Vec3::Z * 0.5]);
    assert_eq!(desk.selected(), ["crate"]);
    let arm = 71.4 * desk.editor().lens().unwrap().point_at(foot);
    desk.trace(&[foot + Vec3::Z * arm, foot + Vec3::Z * (arm + 1.0), foot + Vec3::Z * (arm + 2.2)]);
    assert_eq!(desk.object("crate").at, vec3(10.0, 10.0, 2.0));
    desk.key(Modifiers::COMMAND, Key::Z);
    desk.key(NONE, Key::Num3);
    desk.trace(&[foot + Vec3::X * arm, foot + Vec3::X * arm * 2.9]);
    assert_eq!((desk.object("crate").at, desk.object("crate").size), (foot, Some(vec3(3.0, 1.0, 1.0))));
    desk.key(NONE, Key::Num2);
    desk.trace(&[45_f32, 73.0].map(|degrees| foot + glam::Vec2::from_angle(degrees.to_radians()).extend(0.0) * arm));
    assert_eq!(desk.object("crate").angle, 30.0);
}

#[test]
fn a_room_is_dragged_out_given_a_portal_and_kept_as_a_file() {
    let mut desk = yard();
    desk.press_button("Place Room");
    desk.trace(&[vec3(2.0, 2.0, 0.0), vec3(8.0, 6.0, 0.0)]);
    assert_eq!((desk.newest().at.round(), desk.newest().size), (vec3(5.0, 4.0, 0.0), Some(vec3(6.0, 4.0, 4.5))));
    desk.fill_in("Name", "Crypt");
    desk.press_button("Place Portal");
    desk.trace(&[vec3(4.0, 6.0, 1.5)]);
    assert_eq!(desk.newest().at, vec3(4.0, 5.8, 0.02));

    desk.key(NONE, Key::Num5);
    desk.key(NONE, Key::V);
    desk.trace(&[vec3(10.0, 10.0, 0.5)]);
    assert_eq!(desk.selected(), [""; 0]);
    desk.key(Modifiers::SHIFT, Key::C);
    desk.press_button("Add Crypt");
    let added: Vec<_> = desk.level().objects().skip(4).map(|object| object.model.clone().unwrap()).collect();
    assert_eq!(added, ["room", "portal"]);
}

#[test]
fn a_portal_gets_through_the_walls_of_both_rooms_and_moves_with_its_room() {
    let rooms = "  { id = 'a1', at = [5, 14, 0], size = [6, 6, 3], model = 'room' },
        { id = 'a2', at = [5, 9, 0], size = [6, 6, 3], model = 'room' },\n]";
    let mut desk = Desk::with(&[("levels/room.level", &YARD.replace("\n]", &format!("\n{rooms}")))]);
    desk.press_button("Place Portal");
    desk.trace(&[vec3(5.0, 12.0, 2.4)]);
    let portal = desk.newest().clone();
    let hole = desk.editor().volume_of(&portal);
    assert!(hole.min.y < 11.0 && hole.max.y > 12.0, "{hole:?}");
    desk.key(NONE, Key::V);
    let wall = vec3(3.0, 17.0, 2.0);
    desk.trace(&[wall]);
    desk.trace(&[wall, wall + Vec3::X * 2.0]);
    assert_eq!(desk.level().object(portal.id).unwrap().at, portal.at + Vec3::X * 2.0);
}

#[test]
fn scattered_plants_stand_on_the_ground_and_one_can_be_selected() {
    let mut desk = yard();
    desk.press_button("Place Fern");
    desk.key(NONE, Key::N);
    desk.trace(&[vec3(4.0, 15.0, 0.0), vec3(8.0, 15.0, 0.0), vec3(12.0, 15.0, 0.0)]);
    assert!(desk.level().object_count() > 10 && desk.level().objects().skip(2).all(|fern| fern.at.z == 0.0));
    let (count, fern) = (desk.level().object_count(), desk.newest().clone());
    desk.key(NONE, Key::V);
    desk.trace(&[fern.at + Vec3::Z * 0.25]);
    assert_eq!(desk.selected(), [fern.id.as_str()]);
    desk.key(NONE, Key::E);
    desk.trace(&[fern.at]);
    assert!(desk.level().object(fern.id).is_none() && desk.level().object_count() > 3);
    desk.key(Modifiers::COMMAND, Key::Z);
    assert_eq!(desk.level().object_count(), count);
}

#[test]
fn scrubbing_a_cutscene_moves_the_camera_and_the_viewport_sets_a_shots_own() {
    let film = "format = 1\n\n# The crate.\n[[shot]]\nset = 'room'\nseconds = 2\nfrom = [10, 20, 2]\nto = [10, 14, 2]\n
[[shot.actor]]\nmodel = 'box'\n\n[[shot]]\nseconds = 2\nfrom = [0, 0, 5]\nlook = [10, 10, 0]\n";
    let mut desk = Desk::with(&[("levels/room.level", YARD), ("cutscenes/a.cutscene", film)]);
    desk.key(Modifiers::COMMAND, Key::J);
    let shots = desk.control("Shots").rect();
    desk.stroke(PointerButton::Primary, NONE, &[shots.lerp_inside(egui::vec2(0.25, 0.5))]);
    assert!(desk.editor().view.eye.at.distance(vec3(10.0, 17.0, 2.0)) < 0.1);
    desk.editor_mut().view.eye.at = vec3(3.0, 4.0, 5.0);
    desk.press_button("End on this view");
    desk.press_button("Add a shot");
    let shots = &desk.editor().program.game.cutscenes["a"].shots;
    assert_eq!(
        shots.iter().map(|shot| (shot.stands[1].from.x, shot.actors.len())).collect::<Vec<_>>(),
        [(3.0, 1), (0.0, 0), (3.0, 1)]
    );
    assert!(desk.read("cutscenes/a.cutscene").contains("# The crate."));
    (0..2).for_each(|_| desk.press_button("Undo in the cutscene"));
    assert_eq!(desk.read("cutscenes/a.cutscene"), film);
}

#[test]
fn circling_and_the_wheel_keep_the_point_under_the_pointer_in_place() {
    let (mut desk, place) = (yard(), vec3(6.0, 14.0, 0.0));
    let (before, point) = (desk.editor().view.eye, desk.spot(place));
    desk.stroke(PointerButton::Middle, NONE, &[point, point + egui::vec2(120.0, 30.0)]);
    desk.ui.hover_at(point);
    desk.key(Modifiers::COMMAND, Key::Equals);
    let after = desk.editor().view.eye;
    assert!(after.yaw > before.yaw + 0.3 && after.at.distance(place) < before.at.distance(place) * 0.8);
    assert!(desk.spot(place).distance(point) < 1.0);
}
