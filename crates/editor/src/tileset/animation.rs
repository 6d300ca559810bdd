//! The frames that a tile shows in turn.

use egui::{Ui, vec2};
use egui_phosphor::regular as icons;
use playproof_level::Frame;

use super::{Bench, Slot};
use crate::{
    theme,
    widgets::{self, Stepper},
};

pub const USUAL_MILLISECONDS: u32 = 120;

pub fn show(bench: &mut Bench<'_>, ui: &mut Ui) {
    let Some((key, mut info)) = bench.first() else { return };
    if bench.choice.selected.len() > 1 {
        widgets::note(ui, &format!("They become the frames of tile {key}, in the order in which they were selected."));
        if widgets::primary_button(ui, "Animate these tiles").clicked() {
            let tiles = std::mem::replace(&mut bench.choice.selected, vec![key.clone()]);
            info.frames = tiles.into_iter().map(|tile| Frame { tile, milliseconds: USUAL_MILLISECONDS }).collect();
            bench.put(&key, info);
        }
        return;
    }
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 140.0));
    ui.painter().rect_filled(rect, 8, theme::colors(ui).sunken);
    let is_playing = bench.choice.is_playing && !info.frames.is_empty();
    let time = if is_playing { (ui.input(|input| input.time) * 1000.0) as u64 } else { 0 };
    bench.art.fit(ui, bench.draft.tileset(), info.frame_at(time).unwrap_or(&key), rect.shrink(12.0));
    if is_playing {
        ui.ctx().request_repaint_after(std::time::Duration::from_millis(20));
    }
    ui.horizontal(|ui| {
        bench.choice.is_playing ^= widgets::toggle(ui, "Preview", Some(bench.choice.is_playing)).clicked();
        let total: u64 = info.frames.iter().map(|frame| u64::from(frame.milliseconds)).sum();
        ui.weak(format!("{}, {total} ms", widgets::count(info.frames.len(), "frame")));
    });
    let (mut raised, mut removed) = (None, None);
    for (index, frame) in info.frames.iter_mut().enumerate() {
        let number = index + 1;
        ui.horizontal(|ui| {
            let (_, picture) = ui.allocate_space(vec2(32.0, 32.0));
            bench.art.fit(ui, bench.draft.tileset(), &frame.tile, picture);
            ui.allocate_ui(vec2(ui.available_width() - 62.0, theme::ROW), |ui| {
                let name = format!("Frame {number} time");
                let stepper = Stepper::new(&name, Some(frame.milliseconds.into())).step(10.0).range(1.0..=600_000.0);
                frame.milliseconds =
                    stepper.whole(true).unit("ms").value(ui).map_or(frame.milliseconds, |new| new as u32);
            });
            let raise =
                |ui: &mut Ui| widgets::icon_button(ui, icons::CARET_UP, &format!("Show frame {number} earlier"));
            raised = raised.or(ui.add_enabled_ui(index > 0, raise).inner.clicked().then_some(index));
            let remove = widgets::icon_button(ui, icons::TRASH, &format!("Remove frame {number}"));
            removed = removed.or(remove.clicked().then_some(index));
        });
    }
    raised.into_iter().for_each(|index| info.frames.swap(index - 1, index));
    removed.into_iter().for_each(|index| _ = info.frames.remove(index));
    ui.horizontal(|ui| {
        bench.pick_button(ui, Slot::Frames, "Add frames");
        ui.weak("Then click tiles to add as frames.");
    });
    bench.put(&key, info);
}
