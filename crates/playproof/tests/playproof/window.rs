//! The editor's real window, on a display of its own, driven by real key and pointer events.

use crate::{desktop::Desktop, scratch::Scratch};

const COLUMNS: u32 = 16;
/// Its sky is a colour found nowhere else, so that the level can be found on the screen.
const SKY: [u8; 3] = [0xff, 0x00, 0xff];
const CORRIDOR: &str = r##"format = 1
background = "#ff00ff"

[[layer]]
id = "ground"
collider = true
legend."#" = "terrain:ground"
tiles = '''
................
................
................
................
................
................
................
................
################
'''

[[layer]]
id = "things"
type = "objects"

[[layer.object]]
id = "start"
kind = "player"
at = [1.5, 7.5]

[[layer.object]]
id = "end"
kind = "goal"
at = [14.5, 7.5]
"##;

#[test]
fn a_wall_breaks_the_proof_undo_mends_it_and_the_level_is_played_and_saved() {
    let scratch = Scratch::with_game();
    scratch.write("game/levels/corridor.level", CORRIDOR);
    let mut desktop = Desktop::open(&scratch, &["edit", "game", "--level", "corridor"]);
    desktop.wait_for_title("corridor - proven - game");
    let [left, top, right] = desktop.find_color(SKY);
    let side = f64::from(right + 1 - left) / f64::from(COLUMNS);
    let cell = |column: u32, row: u32| {
        let middle = |start: u32, cells: u32| f64::from(start) + (f64::from(cells) + 0.5) * side;
        format!("mousemove {:.0} {:.0}", middle(left, column), middle(top, row))
    };

    // The brush is in hand from the start, with the ground tile. No jump clears a wall of 8 cells.
    desktop.send(&format!("{} mousedown 1 {} mouseup 1", cell(8, 7), cell(8, 0)));
    desktop.wait_for_title("corridor* - blocked - game");

    desktop.send("key ctrl+z");
    desktop.wait_for_title("corridor - proven - game");

    desktop.send(&format!("{} click 1", cell(3, 0)));
    desktop.wait_for_title("corridor* - proven - game");
    desktop.send("key F5");
    desktop.wait_for_title("corridor* - proven - playing");
    desktop.send("keydown Right");
    desktop.wait_for_title("corridor* - proven - finished");
    desktop.send("keyup Right key F5");
    desktop.wait_for_title("corridor* - proven - game");
    assert_eq!(scratch.read("game/levels/corridor.level"), CORRIDOR);

    // The file gains the one tile: neither the wall nor anything that happened in play.
    desktop.send("key ctrl+s");
    desktop.wait_for_title("corridor - proven - game");
    assert_eq!(scratch.read("game/levels/corridor.level"), CORRIDOR.replacen("....", "...#", 1));

    // Words typed hard on the heels of a shortcut reach its dialog, however slow the frames.
    desktop.send("key --delay 0 ctrl+shift+s c o p y Return");
    desktop.wait_for_title("copy - proven - game");

    desktop.send("key ctrl+q");
    assert_eq!(desktop.wait_for_exit(), Some(0));
}
