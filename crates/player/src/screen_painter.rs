//! Draws a game's screens, from the lowest that shows.

use std::sync::Arc;

use glam::{Affine2, UVec2};
use playproof_level::{Fields, PixelRect, Problem};
use playproof_render::{Fonts, Part, Renderer};
use playproof_sim::{
    TICKS_PER_SECOND, Tick,
    drawing::{Drawing, Measure, Outline},
    screens::{Device, Screens, View},
};

use crate::{ScreenSession, cover, hud};

/// How long news of a save shows, and how long it then takes to fade, in seconds.
const NEWS_TIME: f32 = 7.0;
const NEWS_FADE: f32 = 0.5;

/// What is kept from frame to frame.
pub(crate) struct ScreenPainter {
    /// The attempts that moved in the latest tick. The others are not blended.
    pub moving: Vec<u32>,
    /// By position on the stack, each with the tick in which its screen opened.
    drawings: Vec<(Tick, Drawing)>,
    fonts: Arc<dyn Measure>,
    news: Option<(&'static str, Tick)>,
    quality: Option<playproof_level::Quality>,
}

impl ScreenPainter {
    pub fn new(screens: &Screens) -> Self {
        Self {
            moving: Vec::new(),
            drawings: Vec::new(),
            fonts: Arc::new(Fonts::new(&screens.game)),
            news: None,
            quality: None,
        }
    }
}

impl ScreenSession {
    /// Shows the player these words for a while, translated, over every screen.
    pub fn tell(&mut self, words: &'static str) {
        self.painter.news = Some((words, self.play.tick));
    }

    /// Draws into `target`, which is `window` in size, and gets on with loading.
    pub fn draw(&mut self, renderer: &mut Renderer, target: &wgpu::TextureView, window: UVec2) {
        self.loading.work(&self.screens, renderer.pictures());
        if let Some(language) = self.screens.words.language(self.play.saved.language(&self.screens)) {
            renderer.pictures().translate(&self.screens.game, language.entries.clone());
        }
        let quality = self.setting("quality").and_then(|word| playproof_level::text::Plain::from_value(&word).ok());
        if std::mem::replace(&mut self.painter.quality, quality) != quality {
            renderer.set_quality(quality);
        }
        let shown = self.play.lowest_shown(&self.screens)..self.play.stack.len();
        self.painter.drawings.resize_with(shown.end, Default::default);
        if self.fault.is_none() {
            self.fault = shown.clone().try_for_each(|index| self.run_draw_handlers(index)).err();
        }

        let views = shown.clone().map(|index| View::new(self.screens.all[self.play.stack[index].kind].size, window));
        let views: Vec<View> = views.collect();
        let mut levels = Vec::new();
        for (index, view) in shown.clone().zip(&views) {
            let hosted = self.run_of(index).map(|(position, blend)| (&self.runs[position].1, blend));
            let level = hosted.map(|(run, blend)| (run.camera.camera(window, blend), run.scene(blend)));
            let drawing = &mut self.painter.drawings[index].1;
            if let Some(((run, _), (camera, _))) =
                hosted.zip(level.as_ref()).filter(|_| !drawing.places_level() && self.fault.is_none())
            {
                let in_units = |area: PixelRect| PixelRect {
                    min: view.corner + area.min / view.scale,
                    size: area.size / view.scale,
                };
                let shades = hud::outside(camera, run).into_iter();
                drawing.marks.splice(
                    ..0,
                    shades
                        .map(|(area, color)| cover::filled(Outline::Box { area: in_units(area), radius: 0.0 }, color)),
                );
            }
            levels.push(level);
        }
        let cover = self.cover(window);
        let parts = shown.zip(&views).zip(&levels).map(|((index, view), level)| Part {
            level: level.as_ref().map(|(camera, scene)| (camera, scene)),
            drawing: &self.painter.drawings[index].1,
            placement: Affine2::from_scale_angle_translation([view.scale; 2].into(), 0.0, -view.corner * view.scale),
            opacity: 1.0,
        });
        let on_top = Part { level: None, drawing: &cover, placement: Affine2::IDENTITY, opacity: 1.0 };
        renderer.draw_parts(target, window, &self.screens.game, &parts.chain([on_top]).collect::<Vec<_>>(), &[]);
    }

    /// The position among the runs of the screen's own level, and how far that is between two ticks.
    fn run_of(&self, index: usize) -> Option<(usize, f32)> {
        let wanted = self.play.stack[index].level.as_ref()?.attempt;
        let blend = if self.painter.moving.contains(&wanted) { self.blend() } else { 1.0 };
        Some((self.runs.iter().position(|(attempt, _)| *attempt == wanted)?, blend))
    }

    /// Those of the screen, and of the kinds in its level.
    fn run_draw_handlers(&mut self, index: usize) -> Result<(), Problem> {
        if let Some((position, blend)) = self.run_of(index) {
            let run = &mut self.runs[position].1;
            self.scripts.looking_at(&self.screens, &mut self.play, |scripts| run.redraw(scripts, blend))?;
        }
        let opened = self.play.stack[index].opened;
        let ticks = f64::from(self.play.tick.0 - opened.0) + f64::from(self.blend());
        let (kept_for, drawing) = &mut self.painter.drawings[index];
        if std::mem::replace(kept_for, opened) != opened {
            *drawing = Drawing::default();
        }
        drawing.begin(ticks / f64::from(TICKS_PER_SECOND));
        self.scripts.draw_screen(&self.screens, &mut self.play, index, &self.painter.fonts, drawing)
    }

    fn cover(&self, window: UVec2) -> Drawing {
        let (window, fonts, mut drawing) = (window.as_vec2(), &*self.painter.fonts, Drawing::default());
        let say = |words: &str| self.screens.words.say(self.play.saved.language(&self.screens), words, &Fields::new());
        if self.play.hands.device == Device::Touch {
            drawing.marks.extend(self.devices.thumbs.marks(&self.screens.game.manifest.controls, say));
        }
        drawing.marks.extend(cover::transition(self.play.cover(self.blend()), window));
        if let Some(problem) = &self.fault {
            drawing.marks.extend(cover::notice(
                &problem.to_string().chars().take(900).collect::<String>(),
                1.0,
                window,
                fonts,
            ));
        } else if let Some(privilege) = self.link.as_ref().and_then(|link| link.question()) {
            let words = match privilege {
                crate::network::Privilege::Network => {
                    "This game wants to use the network. Press Y to allow that, or N to refuse."
                }
                crate::network::Privilege::Microphone => {
                    "This game wants to use the microphone. Press Y to allow that, or N to refuse."
                }
            };
            // Not translated by the game, which could make it say anything.
            drawing.marks.extend(cover::notice(words, 1.0, window, fonts));
        } else if let Some((words, since)) = self.painter.news {
            let opacity = (NEWS_TIME - (self.play.tick.0 - since.0) as f32 / TICKS_PER_SECOND as f32) / NEWS_FADE;
            if opacity > 0.0 {
                drawing.marks.extend(cover::notice(&say(words), opacity, window, fonts));
            }
        }
        drawing
    }
}
