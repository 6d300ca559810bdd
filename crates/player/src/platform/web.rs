//! A canvas on a page, and saves in the browser's storage. `page` is made by crates/standalone/web/page.js.

use std::path::{Path, PathBuf};

use glam::{UVec2, Vec2};
use playproof_level::{Game, Problem};
use playproof_sim::Event;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, js_sys::Promise};

use super::{App, Request, Stopwatch, screen::Screen};
use crate::{Happening, Key, Stick};

#[wasm_bindgen(js_namespace = page)]
extern "C" {
    fn canvas() -> web_sys::HtmlCanvasElement;
    /// Its width and height in pixels, once it is time to draw.
    fn next_frame() -> Promise;
    fn next_happening() -> Option<Reported>;
    /// Across and down, for the left stick and then the right.
    fn tilts() -> Vec<f32>;
    fn rumble(strength: f32, seconds: f32);
    fn set_fullscreen(on: bool);
    fn is_fullscreen() -> bool;
    fn show_cursor(shows: bool);
    fn read(key: &str) -> Option<String>;
    #[wasm_bindgen(catch)]
    fn write(key: &str, text: &str) -> Result<(), JsValue>;
}

#[wasm_bindgen]
extern "C" {
    /// A happening or a size, with only those parts that it needs.
    type Reported;
    #[wasm_bindgen(method, getter)]
    fn kind(this: &Reported) -> String;
    #[wasm_bindgen(method, getter)]
    fn text(this: &Reported) -> String;
    #[wasm_bindgen(method, getter)]
    fn id(this: &Reported) -> u32;
    #[wasm_bindgen(method, getter)]
    fn x(this: &Reported) -> f32;
    #[wasm_bindgen(method, getter)]
    fn y(this: &Reported) -> f32;
    #[wasm_bindgen(method, getter)]
    fn down(this: &Reported) -> bool;
}

impl Reported {
    fn at(&self) -> Vec2 {
        Vec2::new(self.x(), self.y())
    }

    fn happening(self) -> Option<Happening> {
        Some(match self.kind().as_str() {
            "key" => Happening::Key { key: Key::named(&self.text())?, down: self.down() },
            "typed" => Happening::Typed(self.text()),
            "pointer" => Happening::Pointer(Some(self.at())),
            "left" => Happening::Pointer(None),
            "finger" => Happening::Finger { id: self.id().into(), at: self.at(), down: self.down() },
            "wheel" => Happening::Wheel(self.y()),
            "blur" => Happening::LostFocus,
            _ => return None,
        })
    }
}

pub(crate) fn data_folder() -> Option<PathBuf> {
    Some("playproof".into())
}

/// `None` if there is no such file.
pub(crate) fn read_file(path: &Path) -> Result<Option<Vec<u8>>, Problem> {
    Ok(read(&path.to_string_lossy()).map(String::into_bytes))
}

pub(crate) fn write_file(path: &Path, bytes: &[u8]) -> Result<(), Problem> {
    write(&path.to_string_lossy(), &String::from_utf8_lossy(bytes))
        .map_err(|_| Problem::error(path.display(), "cannot be saved: the browser's storage is full or turned off"))
}

/// Runs `app` on the page until it quits.
pub(crate) async fn run(_: &Game, fullscreen: bool, app: &mut dyn App) -> Result<(), Problem> {
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle());
    let mut screen = Screen::open(&instance, wgpu::SurfaceTarget::Canvas(canvas())).map_err(|_| {
        Problem::error("graphics", "this browser gives no WebGL 2").with_help("turn on its hardware acceleration")
    })?;
    set_fullscreen(fullscreen);
    let mut last_frame = Stopwatch::start();
    while let Ok(size) = JsFuture::from(next_frame()).await {
        let happenings = std::iter::from_fn(next_happening).filter_map(Reported::happening);
        let mut requests: Vec<Request> = happenings.filter_map(|happening| app.handle(happening)).collect();
        let elapsed = std::mem::replace(&mut last_frame, Stopwatch::start()).elapsed();
        let size: UVec2 = size.unchecked_into::<Reported>().at().as_uvec2();
        requests.extend(screen.draw(app, elapsed, size, || {})?);
        for request in requests {
            match request {
                Request::Quit => return Ok(()),
                Request::ToggleFullscreen => set_fullscreen(!is_fullscreen()),
                Request::Fullscreen(on) => set_fullscreen(on),
                Request::Cursor(shows) => show_cursor(shows),
            }
        }
    }
    Ok(())
}

/// The sticks of the browser's pads. Their buttons come as keys.
pub struct Pads([Stick; 2]);

impl Pads {
    pub fn open() -> Self {
        Self(Stick::pair())
    }

    pub fn poll(&mut self, dead_zone: f32) -> Vec<Happening> {
        let mut happenings = Vec::new();
        for (stick, tilt) in self.0.iter_mut().zip(tilts().chunks_exact(2)) {
            stick.tilt(Vec2::from_slice(tilt), dead_zone, &mut happenings);
        }
        happenings
    }

    pub fn rumble<'a>(&mut self, events: impl IntoIterator<Item = &'a Event>) {
        if let Some((strength, seconds)) = super::last_rumble(events) {
            rumble(strength, seconds);
        }
    }
}
