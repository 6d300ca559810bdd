//! The program's window under an Xvfb of its own. Every wait is for something that can be seen, never for a time.

use std::{
    fs,
    io::{BufRead, BufReader},
    path::PathBuf,
    process::{Child, Command, Stdio},
    time::{Duration, Instant},
};

use crate::scratch::Scratch;

/// Only a test that has already failed waits this long.
const PATIENCE: Duration = Duration::from_secs(180);

/// Ends with the test, however that ends.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Desktop {
    program: Process,
    _server: Process,
    display: String,
    /// Xvfb keeps its screen in this file, in the format of `xwd`.
    screen: PathBuf,
    window: String,
}

impl Desktop {
    pub fn open(scratch: &Scratch, arguments: &[&str]) -> Self {
        Self::of(scratch, scratch.command(arguments))
    }

    pub fn of(scratch: &Scratch, mut program: Command) -> Self {
        let mut server = Command::new("Xvfb");
        server.args(["-displayfd", "1", "-screen", "0", "1024x640x24", "-nolisten", "tcp", "-noreset", "-fbdir"]);
        let mut server = Process(server.arg(scratch.path("")).stdout(Stdio::piped()).spawn().expect("Xvfb is needed"));
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        let display = format!(":{}", number.trim());

        program.env("DISPLAY", &display).env("WINIT_X11_SCALE_FACTOR", "1");
        for folder in ["XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_CACHE_HOME"] {
            program.env(folder, scratch.path("home"));
        }
        let (program, screen) = (Process(program.spawn().unwrap()), scratch.path("Xvfb_screen0"));
        let mut desktop = Self { program, _server: server, display, screen, window: String::new() };
        desktop.turn_to("Playproof");
        desktop
    }

    /// Waits for a window whose title matches, and gives it the keyboard.
    #[track_caller]
    pub fn turn_to(&mut self, pattern: &str) {
        self.window = self.wait(|desktop| {
            let found = desktop.send(&format!("search --onlyvisible --name {pattern}"));
            found.lines().next().map(str::to_owned).ok_or(format!("there is no window {pattern}"))
        });
        // There is no window manager to do it.
        self.send(&format!("windowfocus --sync {}", self.window));
    }

    /// For a dialog, whose opening does not show in the title.
    #[track_caller]
    pub fn press_until(&mut self, key: &str, done: impl Fn() -> bool) {
        self.wait(|desktop| if done() { Ok(()) } else { Err(desktop.send(&format!("key {key}")) + "it did nothing") });
    }

    /// Runs `xdotool`, and returns what it prints.
    pub fn send(&self, commands: &str) -> String {
        let ran = Command::new("xdotool").args(commands.split(' ')).env("DISPLAY", &self.display).output();
        String::from_utf8_lossy(&ran.expect("xdotool is needed").stdout).into_owned()
    }

    #[track_caller]
    fn wait<T>(&mut self, mut look: impl FnMut(&mut Self) -> Result<T, String>) -> T {
        let start = Instant::now();
        loop {
            let has_ended = self.program.0.try_wait().unwrap().is_some();
            match look(self) {
                Ok(seen) => return seen,
                Err(why) => assert!(start.elapsed() < PATIENCE && !has_ended, "{why}"),
            }
            std::thread::sleep(Duration::from_millis(50));
        }
    }

    #[track_caller]
    pub fn wait_for_title(&mut self, start: &str) {
        self.wait(|desktop| {
            let title = desktop.send(&format!("getwindowname {}", desktop.window));
            title.starts_with(start).then_some(()).ok_or(format!("the title is {title:?}, not {start:?}"))
        });
    }

    #[track_caller]
    pub fn wait_for_exit(&mut self) -> Option<i32> {
        self.wait(|desktop| desktop.program.0.try_wait().unwrap().ok_or("the program still runs".to_owned())).code()
    }

    /// The leftmost, topmost and rightmost pixels of a colour, once they show and are the same twice running.
    #[track_caller]
    pub fn find_color(&mut self, [red, green, blue]: [u8; 3]) -> [u32; 3] {
        let mut last = None;
        self.wait(|desktop| {
            let file = fs::read(&desktop.screen).unwrap();
            let header = |field: usize| u32::from_be_bytes(file[field * 4..][..4].try_into().unwrap());
            let (header_bytes, row_bytes, palette_entries) = (header(0), header(12), header(19));
            let pixels = file[(header_bytes + palette_entries * 12) as usize..].chunks_exact(4).zip(0..);
            let places = pixels.filter(|(pixel, _)| pixel[..3] == [blue, green, red]).map(|(_, index)| index);
            let bounds = places
                .map(|index: u32| [index % (row_bytes / 4), index / (row_bytes / 4), index % (row_bytes / 4)])
                .reduce(|all, next| [all[0].min(next[0]), all[1].min(next[1]), all[2].max(next[2])]);
            let is_steady = std::mem::replace(&mut last, bounds) == bounds;
            bounds.filter(|_| is_steady).ok_or("the colour is not on the screen".to_owned())
        })
    }
}
