//! Proofs and traps in 3D levels.

use std::time::Duration;

use playproof_prove::{Answer, Budget, Verdict, find_traps, prove};

use crate::site::{explorer, level};

const CHEST: &str =
    "return kind({ model = 'box', size = { 1.1, 0.8, 0.9 }, body = { solid = true }, fields = { open = false },
    on_touch = function(self) if not self.open then self.open = true; carry.keys += 1 end end })";

fn budget() -> Budget {
    Budget { time: Duration::from_secs(300), ..Budget::default() }
}

/// In a closed hall from 2, 2 to 12, 12, in whose south end the player starts.
fn in_hall(objects: &str) -> (playproof_script::Program, std::sync::Arc<playproof_sim::Rules>) {
    let hall = "model = 'room'; at = [7, 7, 0]; size = [10, 10, 9]\nkind = 'player'; at = [7, 10.5, 0]\n";
    let (program, mut level) = (explorer(&[("kinds/chest.luau", CHEST)]), level("", &format!("{hall}{objects}")));
    level.bounds.size = glam::UVec2::splat(20);
    let rules = program.rules("hall", &level).unwrap();
    (program, rules)
}

fn answer(objects: &str) -> Answer {
    let (program, rules) = in_hall(objects);
    prove(&program, &rules, &budget(), &[]).unwrap()
}

const GALLERY: &str = "model = 'box'; at = [7, 4, 3.5]; size = [10, 4, 0.5]\n";
const LADDER: &str = "model = 'ladder'; at = [4, 6.25, 0]; size = [0.8, 0.5, 4]\n";

#[test]
fn a_door_on_a_gallery_needs_its_ladder() {
    let without = answer(&format!("{GALLERY}kind = 'door'; at = [9, 3.5, 4]"));
    assert_eq!(without.verdict, Verdict::Blocked);
    assert!(without.reach.floors().count() > 60 && without.reach.floors().all(|floor| floor.z < 1.0));
    let proof = answer(&format!("{GALLERY}{LADDER}kind = 'door'; at = [9, 3.5, 4]")).proof.unwrap();
    assert!(*proof.heights.last().unwrap() > 3.9);
}

#[test]
fn a_key_in_a_solid_chest_upstairs_is_fetched_by_a_short_search() {
    let way_out = "model = 'portal'; at = [11.8, 9, 0]; angle = 90\nkind = 'gate'; at = [11.8, 9, 0]; angle = 90
        model = 'box'; at = [14, 9, -1]; size = [4, 2, 1]\nkind = 'door'; at = [15, 9, 0]\n";
    for plinth in ["", "model = 'box'; at = [9.5, 4.5, 4]; size = [1.1, 0.8, 0.85]\n"] {
        let found = answer(&format!("{GALLERY}{LADDER}{way_out}{plinth}kind = 'chest'; at = [9.5, 4.5, 4]"));
        assert!(found.verdict == Verdict::Proven && found.simulated_ticks < 150_000, "{} ticks", found.simulated_ticks);
    }
}

#[test]
fn a_drop_with_no_way_back_is_a_trap() {
    let (program, mut rules) = in_hall(&format!("{GALLERY}kind = 'door'; at = [10, 3.5, 4]"));
    let mut upstairs = rules.level.clone();
    upstairs.object_mut("o1".parse().unwrap()).unwrap().at = glam::vec3(4.0, 4.0, 4.0);
    rules = program.rules("hall", &upstairs).unwrap();
    let traps = find_traps(&program, &rules, &budget()).unwrap().traps;
    assert!(traps.len() == 1 && traps[0].heights.iter().all(|height| *height < 1.0), "{}", traps.len());
}
