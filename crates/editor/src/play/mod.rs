//! Playing the open level inside the viewport. Play runs on a copy and never writes back.

mod bar;
mod gear;
mod pair;
mod playing;
mod screen;
mod timeline;
pub mod trail;
mod whole;

pub use bar::BAR_HEIGHT;
use egui::Key;
use egui_phosphor::regular as icons;
pub use playing::{Fault, Playing};
use playproof_player::{Run, Start};
use playproof_sim::{Replay, TICKS_PER_SECOND};
pub use screen::show;

use crate::{
    Editor,
    background::Version,
    commands::{CTRL, Command, NONE, SHIFT},
    proof,
    viewport::View,
};

pub const PLAY: Command = Command::new("Play or stop", icons::PLAY, NONE, Key::F5, |editor| toggle(editor, false));
const PAUSE: Command = during("Pause or go on", icons::PAUSE, NONE, Key::F6, |editor| {
    editor.play.with(|playing| if playing.paused { playing.resume() } else { playing.paused = true })
});
const RESTART: Command =
    during("Start again", icons::ARROW_COUNTER_CLOCKWISE, SHIFT, Key::F6, |editor| editor.play.with(Playing::restart));
const STEP_BACK: Command = during("One tick back", icons::SKIP_BACK, NONE, Key::F7, |editor| skip(editor, -1));
const STEP: Command = during("One tick on", icons::SKIP_FORWARD, NONE, Key::F8, |editor| {
    editor.play.with(Playing::step);
    screen::follow_camera(editor);
});
const SLOWER: Command = during("Slow down", icons::GAUGE, NONE, Key::F9, |editor| {
    editor.play.slowness = (editor.play.slowness + 1) % 4;
});
const TAKE_OVER: Command =
    Command::new("Take over", icons::GAME_CONTROLLER, NONE, Key::F10, |editor| editor.play.with(Playing::take_over))
        .when(|editor| editor.play.playing.as_ref().is_some_and(Playing::is_replaying));
const TOOLS: Command =
    during("Use the tools while it runs", icons::PENCIL_SIMPLE, NONE, Key::F3, |editor| editor.play.has_tools ^= true)
        .switch(|editor| editor.play.has_tools);
const KEEP: Command = Command::new("Keep this run as a proof", icons::SEAL_CHECK, CTRL, Key::F6, keep)
    .when(|editor| editor.play.playing.as_ref().is_some_and(is_finished_by_hand));

pub const COMMANDS: &[Command] = &[
    PLAY,
    Command::new("Play from the cursor", icons::CURSOR_CLICK, SHIFT, Key::F5, |editor| toggle(editor, true)),
    proof::WATCH,
    TAKE_OVER,
    KEEP,
    whole::START,
    pair::START,
];
pub const TIME: &[Command] = &[
    PAUSE,
    STEP_BACK,
    STEP,
    during("One second back", icons::REWIND, SHIFT, Key::F7, |editor| skip(editor, -SECOND)),
    during("One second on", icons::FAST_FORWARD, SHIFT, Key::F8, |editor| skip(editor, SECOND)),
    SLOWER,
    RESTART,
    TOOLS,
    proof::switches::COLLIDERS,
];

const SECOND: i32 = TICKS_PER_SECOND as i32;

const fn during(
    name: &'static str,
    icon: &'static str,
    held: egui::Modifiers,
    key: Key,
    run: fn(&mut Editor),
) -> Command {
    Command::new(name, icon, held, key, run).when(|editor| editor.play.is_running())
}

#[derive(Default)]
pub struct Play {
    pub playing: Option<Playing>,
    /// What the run was last carried over to.
    version: Option<Version>,
    /// The editor's view, for when play stops.
    view: Option<View>,
    /// Time passes at one over two to this power.
    slowness: u8,
    has_tools: bool,
    trail: trail::Trail,
    gear: Option<gear::Gear>,
}

impl Play {
    pub fn is_running(&self) -> bool {
        self.playing.is_some()
    }

    /// Whether plain keys belong to the game, and not to the editor's shortcuts.
    pub fn takes_keys(&self) -> bool {
        self.playing.as_ref().is_some_and(|playing| !playing.paused)
    }

    /// Also forgets the run's trail.
    pub fn stop(&mut self) {
        *self = Self::default();
    }

    /// For the window's title; empty while editing.
    pub fn word(&self) -> &'static str {
        match &self.playing {
            None => "",
            Some(playing) if playing.fault.is_some() => "script error",
            Some(playing) if playing.paused => "paused",
            Some(playing) if playing.run().state.outcome.is_finished() => "finished",
            Some(playing) if playing.is_replaying() => "replaying",
            Some(_) => "playing",
        }
    }

    fn with(&mut self, act: impl FnOnce(&mut Playing)) {
        if let Some(playing) = &mut self.playing {
            act(playing);
        }
    }
}

impl Editor {
    /// The run that the viewport shows, during play.
    pub fn running(&self) -> Option<&Run> {
        self.play.playing.as_ref().map(Playing::run)
    }

    pub fn script_fault(&self) -> Option<&Fault> {
        self.play.playing.as_ref()?.fault.as_ref()
    }
}

/// Keeps the run, its trail and the console up with this frame's edits.
pub fn update(editor: &mut Editor) {
    follow_edits(editor);
    let output = editor.play.playing.as_mut().map(|playing| std::mem::take(&mut playing.output));
    output.into_iter().flatten().for_each(|(tick, event)| editor.console.hear(tick, event));
    trail::update(editor);
}

fn follow_edits(editor: &mut Editor) {
    let version = Some(Version::of(editor));
    let Some(playing) = editor.play.playing.as_mut().filter(|_| editor.play.version != version) else { return };
    editor.play.version = version;
    editor.play.gear.iter_mut().for_each(|gear| gear.speaker.reload(editor.program.game.files.clone()));
    if let Err(problem) = playing.follow(&editor.program, editor.document.level()) {
        editor.report(problem);
    }
    editor.ctx.request_repaint();
}

fn toggle(editor: &mut Editor, from_cursor: bool) {
    if editor.play.is_running() {
        return stop(editor);
    }
    // A board has nobody to steer: its game is in its screens.
    if editor.program.is_table_game() && !editor.document.level().goal {
        return whole::start(editor);
    }
    let cursor = editor.hand.pointer.map_or(editor.view.rect.center(), |pointer| pointer.at);
    let place = editor.is_3d().then(|| editor.place_at(cursor));
    let at = place.map_or_else(|| editor.view.plane(editor.document.level()).position(cursor), glam::Vec3::truncate);
    begin(editor, Start { at: from_cursor.then_some(at), ..Start::default() });
}

/// Plays a replay of the open level. `what` is for the bar, as in "Watching the proof".
pub fn watch(editor: &mut Editor, what: &str, replay: &Replay) {
    stop(editor);
    begin(editor, Start { seed: replay.seed, carry: replay.carry.clone(), ..Start::default() });
    editor.play.with(|playing| {
        replay.runs.iter().for_each(|(ticks, input)| playing.timeline.push(input, *ticks));
        playing.watching = Some(what.to_owned());
    });
}

fn begin(editor: &mut Editor, start: Start) {
    editor.hand.let_go();
    editor.document.commit();
    let start = Start { level: editor.running_name().to_owned(), stay: true, ..start };
    match Playing::new(&editor.program, editor.document.level(), start) {
        Ok(playing) => {
            let (version, view) = (Some(Version::of(editor)), Some(editor.view));
            editor.play = Play { playing: Some(playing), version, view, ..Play::default() };
            editor.problem = None;
        }
        Err(problem) => editor.report(problem),
    }
    editor.reveal(&crate::panels::VIEWPORT);
}

fn stop(editor: &mut Editor) {
    let Some(playing) = editor.play.playing.take() else { return };
    editor.play.gear = None;
    editor.play.trail.keep_last_attempt(&playing);
    editor.view = editor.play.view.take().map_or(editor.view, |view| View { rect: editor.view.rect, ..view });
    editor.ctx.request_repaint();
}

fn skip(editor: &mut Editor, ticks: i32) {
    if let Some(moment) = editor.play.playing.as_ref().map(|playing| playing.moment) {
        scrub(editor, moment.saturating_add_signed(ticks));
    }
}

fn scrub(editor: &mut Editor, moment: timeline::Moment) {
    editor.play.with(|playing| {
        playing.paused = true;
        playing.seek(moment);
    });
    screen::follow_camera(editor);
}

fn is_finished_by_hand(playing: &Playing) -> bool {
    playing.run().state.outcome.is_finished() && playing.start.at.is_none() && playing.watching.is_none()
}

fn keep(editor: &mut Editor) {
    let Some(playing) = &editor.play.playing else { return };
    let mut replay = playing.blank_replay();
    playing.timeline.copy_inputs(playing.timeline.attempt_around(playing.moment), &mut replay);
    match proof::stored::keep(editor, replay) {
        Ok(file) => editor.say(format!("Kept as {file}")),
        Err(problem) => editor.report(problem),
    }
}
