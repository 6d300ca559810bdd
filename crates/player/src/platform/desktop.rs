//! A window of the system's, and saves in its folders.

use std::{
    fs, io,
    path::{Path, PathBuf},
    sync::Arc,
    time::{Duration, Instant},
};

use glam::{UVec2, Vec2};
use playproof_level::{Game, Problem};
use playproof_render::Pictures;
use winit::{
    application::ApplicationHandler,
    dpi::LogicalSize,
    event::{MouseScrollDelta, TouchPhase, WindowEvent},
    event_loop::{ActiveEventLoop, ControlFlow, EventLoop},
    keyboard::{KeyCode, PhysicalKey},
    window::{Fullscreen, Icon, Window, WindowId},
};

pub use super::pads::Pads;
use super::{
    App, Request,
    screen::{Screen, window_failed},
};
use crate::{Happening, Key};

const FIRST_SIZE: LogicalSize<u32> = LogicalSize::new(1280, 720);
const SMALLEST_SIZE: LogicalSize<u32> = LogicalSize::new(320, 180);
/// Keeps a display that does not wait for its refresh, or a hidden window, from taking a whole processor.
const SHORTEST_FRAME: Duration = Duration::from_millis(3);
/// A touchpad scrolls by pixels, and this many count as a notch of a wheel.
const NOTCH: f32 = 60.0;
const ICON_SIDE: u32 = 128;

pub(crate) use playproof_level::save as write_file;

pub(crate) fn data_folder() -> Option<PathBuf> {
    Some(directories::ProjectDirs::from("", "", "Playproof")?.data_dir().to_owned())
}

/// `None` if there is no such file.
pub(crate) fn read_file(path: &Path) -> Result<Option<Vec<u8>>, Problem> {
    match fs::read(path) {
        Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => Ok(None),
        read => read.map(Some).map_err(|error| Problem::error(path.display(), format!("cannot be read: {error}"))),
    }
}

/// Runs `app` in a window until that is closed. Only in a browser is there anything to wait for.
pub(crate) async fn run(game: &Game, fullscreen: bool, app: &mut dyn App) -> Result<(), Problem> {
    let events = EventLoop::new().map_err(|_| {
        Problem::error("window", "there is no display to open a window on")
            .with_help("`playproof shot` and `playproof check` need none")
    })?;
    let mut host = Host { game, fullscreen, app, screen: None, last_frame: Instant::now(), failure: None };
    events.run_app(&mut host).map_err(window_failed)?;
    host.failure.map_or(Ok(()), Err)
}

struct Host<'a> {
    game: &'a Game,
    /// How the window opens.
    fullscreen: bool,
    app: &'a mut dyn App,
    screen: Option<(Screen, Arc<Window>)>,
    last_frame: Instant,
    failure: Option<Problem>,
}

impl Host<'_> {
    fn open(&self, events: &ActiveEventLoop) -> Result<(Screen, Arc<Window>), Problem> {
        let Self { game, fullscreen, .. } = self;
        let icon = Pictures::default().game_icon(game, ICON_SIDE);
        let icon = icon.and_then(|icon| Icon::from_rgba(icon.to_vec(), icon.width(), icon.height()).ok());
        let attributes = Window::default_attributes().with_title(&game.manifest.name).with_window_icon(icon);
        let attributes = attributes.with_fullscreen(fullscreen.then_some(Fullscreen::Borderless(None)));
        let attributes = attributes.with_inner_size(FIRST_SIZE).with_min_inner_size(SMALLEST_SIZE);
        let window = Arc::new(events.create_window(attributes).map_err(window_failed)?);
        let display = Box::new(events.owned_display_handle());
        let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_with_display_handle_from_env(display));
        Ok((Screen::open(&instance, window.clone().into())?, window))
    }

    fn fail(&mut self, events: &ActiveEventLoop, problem: Problem) {
        self.failure = Some(problem);
        events.exit();
    }
}

impl ApplicationHandler for Host<'_> {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        match self.open(events) {
            Ok(screen) => (self.screen, self.last_frame) = (Some(screen), Instant::now()),
            Err(problem) => self.fail(events, problem),
        }
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some((screen, window)) = &mut self.screen else { return };
        let request = match event {
            WindowEvent::CloseRequested => Some(Request::Quit),
            WindowEvent::RedrawRequested => {
                let before = std::mem::replace(&mut self.last_frame, Instant::now());
                let size = UVec2::from_array(window.inner_size().into());
                match screen.draw(self.app, self.last_frame - before, size, || window.pre_present_notify()) {
                    Ok(request) => request,
                    Err(problem) => return self.fail(events, problem),
                }
            }
            _ => happenings(event).into_iter().flatten().find_map(|each| self.app.handle(each)),
        };
        match request {
            Some(Request::Quit) => events.exit(),
            Some(Request::ToggleFullscreen) => {
                window.set_fullscreen(window.fullscreen().xor(Some(Fullscreen::Borderless(None))));
            }
            Some(Request::Fullscreen(on)) => window.set_fullscreen(on.then_some(Fullscreen::Borderless(None))),
            Some(Request::Cursor(shows)) => window.set_cursor_visible(shows),
            None => {}
        }
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        let due = self.last_frame + SHORTEST_FRAME;
        if Instant::now() < due {
            events.set_control_flow(ControlFlow::WaitUntil(due));
        } else if let Some((_, window)) = &self.screen {
            events.set_control_flow(ControlFlow::Wait);
            window.request_redraw();
        }
    }

    /// The surface must go before the display does.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.screen = None;
    }
}

/// Keys go by their place on the keyboard, so that WASD is the same four keys on any layout.
fn happenings(event: WindowEvent) -> [Option<Happening>; 2] {
    let key = |name: String, down| Some(Happening::Key { key: Key::named(&name)?, down });
    let happening = match event {
        WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => {
            let down = event.state.is_pressed();
            let code = if let PhysicalKey::Code(code) = event.physical_key { Some(code) } else { None };
            let written = event.text.filter(|text| !text.contains(char::is_control)).map(|text| text.to_string());
            let typed = if code == Some(KeyCode::Backspace) { Some("\u{8}".to_owned()) } else { written };
            let pressed = code.filter(|_| !event.repeat).and_then(|code| key(format!("{code:?}"), down));
            return [pressed, typed.filter(|_| down).map(Happening::Typed)];
        }
        WindowEvent::MouseInput { button, state, .. } => key(format!("Mouse{button:?}"), state.is_pressed()),
        WindowEvent::CursorMoved { position, .. } => Some(Happening::Pointer(Some(Vec2::from_array(position.into())))),
        WindowEvent::CursorLeft { .. } => Some(Happening::Pointer(None)),
        WindowEvent::MouseWheel { delta: MouseScrollDelta::LineDelta(_, up), .. } => Some(Happening::Wheel(-up)),
        WindowEvent::MouseWheel { delta: MouseScrollDelta::PixelDelta(by), .. } => {
            Some(Happening::Wheel(-by.y as f32 / NOTCH))
        }
        WindowEvent::Touch(touch) => {
            let down = matches!(touch.phase, TouchPhase::Started | TouchPhase::Moved);
            Some(Happening::Finger { id: touch.id, at: Vec2::from_array(touch.location.into()), down })
        }
        WindowEvent::Focused(false) => Some(Happening::LostFocus),
        _ => None,
    };
    [happening, None]
}
