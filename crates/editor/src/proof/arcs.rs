//! The player's jumps from the cell under the cursor. They are played by the real game, so springs and ceilings count.

use std::sync::Arc;

use egui::Color32;
use egui_phosphor::regular as icons;
use glam::{IVec3, Vec2};
use playproof_level::{Cell, Fields};
use playproof_script::Luau;
use playproof_sim::{Buttons, CellFlags, Input, Log, Outcome, PlayerInput, Rules, State, step, units};

use crate::{
    Editor,
    background::Version,
    ink::{self, Ink},
};

/// Enough to reach top speed.
const RUN_UP_TICKS: u32 = 30;
const LONGEST_TICKS: u32 = 150;
/// For how long a short hop holds the button.
const TAP_TICKS: u32 = 4;

#[derive(Default)]
pub struct Arcs {
    stage: Option<(Version, Option<Stage>)>,
    from: Option<Cell>,
    jumps: Vec<Jump>,
}

/// The level at its start, less whatever could hurt the player on the spot.
struct Stage {
    rules: Arc<Rules>,
    scripts: Luau,
    start: State,
}

pub struct Jump {
    /// With a run-up and the button held, and not a hop from standing.
    pub is_longest: bool,
    /// Of the player's feet, in cells.
    pub path: Vec<Vec2>,
    pub outcome: Outcome,
}

impl Editor {
    /// Those from the cursor, while that overlay is on.
    pub fn jump_arcs(&self) -> &[Jump] {
        &self.proofs.arcs.jumps
    }
}

pub fn update(editor: &mut Editor) {
    let pointer = editor.hand.hovering().filter(|_| editor.settings.overlays.jump_arcs);
    let Some(pointer) = pointer else {
        if editor.proofs.arcs.from.take().is_some() {
            editor.proofs.arcs.jumps.clear();
            editor.ctx.request_repaint();
        }
        return;
    };
    let version = Version::of(editor);
    if editor.proofs.arcs.stage.as_ref().is_none_or(|(made_for, _)| *made_for != version) {
        editor.proofs.arcs = Arcs { stage: Some((version, Stage::new(editor))), ..Arcs::default() };
    }
    let (cell, arcs) = (editor.view.plane(editor.document.level()).cell(pointer.at), &mut editor.proofs.arcs);
    if arcs.from.replace(cell) == Some(cell) {
        return;
    }
    match &mut arcs.stage {
        Some((_, Some(stage))) => arcs.jumps = stage.jumps(cell),
        _ => editor.say("Jump arcs need a level that runs, with a start and a `jump` button."),
    }
    editor.ctx.request_repaint();
}

impl Stage {
    fn new(editor: &Editor) -> Option<Self> {
        let rules = editor.program.rules(editor.running_name(), editor.document.level()).ok()?;
        let mut start = State::start(&rules, 0, &Fields::new());
        start.player(0).and(rules.game.manifest.controls.button("jump"))?;
        start.entities.retain(|entity| entity.player.is_some() || rules.first_setup(entity).hazard.is_none());
        Some(Self { scripts: editor.program.scripts().ok()?, rules, start })
    }

    /// Pointing into the ground means standing on it.
    fn jumps(&mut self, pointed: Cell) -> Vec<Jump> {
        let terrain = &self.rules.terrain;
        let is_ground = |cell: &Cell| terrain.flags(*cell).has(CellFlags::SUPPORT);
        let cell = (0..).map(|up| pointed - Cell::Y * up).find(|cell| !is_ground(cell));
        let Some(cell) = cell.filter(|_| terrain.bounds().contains(pointed)) else { return Vec::new() };
        let ways = [(-1, false), (1, false), (-1, true), (1, true)];
        ways.into_iter().filter_map(|(way, is_longest)| self.jump(cell, way, is_longest)).collect()
    }

    fn jump(&mut self, cell: Cell, way: i8, is_longest: bool) -> Option<Jump> {
        let (rules, mut state, mut log) = (&self.rules, self.start.clone(), Log::default());
        let controls = &rules.game.manifest.controls;
        let mut running = PlayerInput::holding(Buttons::named(controls, if way < 0 { "left" } else { "right" }));
        controls.axis("move_x").into_iter().for_each(|axis| running.axes[axis] = way * PlayerInput::FULL);
        let jumping = PlayerInput { buttons: running.buttons | Buttons::named(controls, "jump"), ..running };

        let (id, feet) = (state.player(0)?.id, cell.as_vec2() + Vec2::new(0.5, 1.0));
        let stand = |state: &mut State| {
            state.outcome = Outcome::Running;
            let player = state.entity_mut(rules, id)?;
            player.position = units::point(feet).extend(player.position.z) - IVec3::Y * player.half.y;
            (player.velocity.y, player.on_ground) = (0, true);
            Some(())
        };
        for _ in 0..if is_longest { RUN_UP_TICKS } else { 0 } {
            stand(&mut state)?;
            step(rules, &mut self.scripts, &mut state, &Input::solo(running), &mut log).ok()?;
        }
        stand(&mut state)?;
        let mut path = vec![feet];
        for tick in 0..LONGEST_TICKS {
            let input = Input::solo(if is_longest || tick < TAP_TICKS { jumping } else { running });
            step(rules, &mut self.scripts, &mut state, &input, &mut log).ok()?;
            let player = state.player(0)?;
            path.push(player.centre() + Vec2::Y * units::in_cells(player.half).y);
            if player.on_ground || state.outcome != Outcome::Running {
                break;
            }
        }
        Some(Jump { is_longest, path, outcome: state.outcome })
    }
}

pub fn paint(editor: &Editor, ink: &mut Ink) {
    let jumps = editor.jump_arcs();
    for jump in jumps {
        let color = if jump.outcome == Outcome::Died { ink::FAILED } else { Color32::WHITE };
        ink.dots(&jump.path, if jump.is_longest { 2.4 } else { 1.4 }, color);
        jump.path.last().into_iter().for_each(|end| ink.spot(*end, color));
    }
    let Some(start) = jumps.first().map(|jump| jump.path[0]) else { return };
    ink.ring(start, 0.2, Color32::WHITE);
    for jump in jumps.iter().filter(|jump| jump.is_longest) {
        let top = jump.path.iter().copied().min_by(|a, b| a.y.total_cmp(&b.y)).unwrap_or(start);
        let across = jump.path.last().map_or(0.0, |end| (end.x - start.x).abs());
        let words = format!("{:.1} up, {across:.1} across", start.y - top.y);
        ink.label(top, 4.0, icons::RAINBOW, &words, Color32::WHITE);
    }
}
