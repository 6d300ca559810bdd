//! Gets levels and their pictures ready a little at a time, so that a loading screen goes on moving.

use std::{collections::VecDeque, time::Duration};

use playproof_level::Content;
use playproof_render::Pictures;
use playproof_sim::screens::Screens;

use crate::platform::Stopwatch;

/// The part of a frame that goes to it. A job that has begun is finished.
const SHARE: Duration = Duration::from_millis(10);

enum Job {
    Level(String),
    Picture(String),
}

#[derive(Default)]
pub(crate) struct Loading {
    waiting: VecDeque<Job>,
    /// From 0 to 1. Each job takes an even share of what is left, so it never falls when a level adds jobs.
    done: f32,
}

impl Loading {
    pub fn of(screens: &Screens, levels: &[String]) -> Self {
        let game = &screens.game;
        let sheets = game.tilesets.values().map(|tileset| tileset.image.clone()).filter(|path| !path.is_empty());
        let pictures = game.sprites.values().map(|sprite| sprite.image.clone()).chain(sheets).map(Job::Picture);
        Self { waiting: levels.iter().cloned().map(Job::Level).chain(pictures).collect(), done: 0.0 }
    }

    /// In hundredths. `None` when nothing is left.
    pub fn progress(&self) -> Option<u8> {
        (!self.waiting.is_empty()).then_some((self.done * 100.0) as u8)
    }

    /// What cannot be opened is passed over here, and told of when it is used.
    pub fn work(&mut self, screens: &Screens, pictures: &mut Pictures) {
        let started = Stopwatch::start();
        while let Some(job) = self.waiting.pop_front() {
            match job {
                Job::Picture(path) => _ = pictures.size(&screens.game, &path),
                Job::Level(name) => {
                    for layer in screens.rules(&name).iter().flat_map(|rules| &rules.level.layers) {
                        if let Content::Image(picture) = &layer.content {
                            self.waiting
                                .extend((!picture.image.is_empty()).then(|| Job::Picture(picture.image.clone())));
                        }
                    }
                }
            }
            self.done += (1.0 - self.done) / (self.waiting.len() + 1) as f32;
            if started.elapsed() > SHARE {
                break;
            }
        }
    }
}
