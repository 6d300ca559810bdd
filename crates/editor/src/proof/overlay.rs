//! The search's findings, drawn over the level: the route with its traps and tight spots, or why there is none.

use egui::{Id, Painter};
use egui_phosphor::regular as icons;
use playproof_prove::{Answer, Margin, Proof, Traps, Unreached};
use playproof_sim::Tick;

use super::About;
use crate::{
    Editor,
    background::Version,
    ink::{self, Ink, Region},
    widgets::{self, count},
};

/// More of one kind than this, such as coins, are ringed but not named.
const MOST_NAMED: usize = 3;
const MOST_RINGED: usize = 300;

pub fn paint(editor: &Editor, painter: &Painter) {
    let (proofs, shown) = (&editor.proofs, &editor.settings.overlays);
    let flat = || Ink::new(painter, editor.view.plane(editor.document.level()));
    let mut ink = editor.lens().map_or_else(flat, |lens| Ink::on_glass(painter, lens));
    if !editor.is_3d() {
        super::heat::paint(editor, &ink);
    }
    let traps = proofs.traps.as_ref().filter(|_| shown.traps);
    if let Some((_, areas)) = faded(editor, &mut ink, "traps", traps) {
        areas.iter().for_each(|area| ink.region(area, ink::FAILED, 0.42));
    }
    if let Some((answer, reach)) = faded(editor, &mut ink, "route", proofs.answer.as_ref().filter(|_| shown.route)) {
        match proofs.margin.as_ref().map(|margin| &margin.found.proof).or(answer.proof.as_ref()) {
            Some(proof) => route(&mut ink, proof),
            None => failure(&mut ink, editor.document.level(), answer, reach),
        }
    }
    if let Some((traps, _)) = faded(editor, &mut ink, "traps", traps) {
        trap_labels(&mut ink, traps);
    }
    if let Some(margin) = faded(editor, &mut ink, "margin", proofs.margin.as_ref().filter(|_| shown.tight_spots)) {
        tight_spots(&mut ink, margin);
    }
    ink.painter.set_opacity(1.0);
    if !editor.is_3d() {
        crate::play::trail::paint(editor, &mut ink);
        super::arcs::paint(editor, &mut ink);
    }
}

/// In a 3D level: gives the middle of each cell of floor that is shaded as reached, or as a trap.
pub fn floors(editor: &Editor, mut shade: impl FnMut(glam::Vec3, egui::Color32)) {
    let (proofs, shown) = (&editor.proofs, &editor.settings.overlays);
    let unproven =
        proofs.answer.iter().map(|about| &about.found.0).filter(|answer| shown.route && answer.proof.is_none());
    unproven.flat_map(|answer| answer.reach.floors()).for_each(|floor| shade(floor, ink::REACHED));
    for trap in proofs.traps.iter().filter(|_| shown.traps).flat_map(|about| &about.found.0.traps) {
        let floors = trap.area.iter().zip(trap.heights.iter().skip(1));
        floors.for_each(|(cell, height)| shade((cell.as_vec2() + 0.5).extend(*height), ink::FAILED));
    }
}

/// Fades the ink while the finding is about the level as it was before an edit.
fn faded<'a, T>(editor: &Editor, ink: &mut Ink, name: &str, about: Option<&'a About<T>>) -> Option<&'a T> {
    let About { version, found } = about?;
    let stale = editor.ctx.animate_bool_with_time(Id::new(("stale", name)), *version != Version::of(editor), 0.2);
    ink.painter.set_opacity(1.0 - 0.65 * stale);
    Some(found)
}

fn route(ink: &mut Ink, proof: &Proof) {
    let path = ink.path(&proof.route, &proof.heights);
    let (Some(start), Some(end)) = (path.first(), path.last()) else { return };
    ink.route(&path, ink::PROVEN);
    [start, end].into_iter().for_each(|at| ink.spot(*at, ink::PROVEN));
    let words = format!("Finished in {:.1} s", Tick(proof.replay.ticks()).seconds());
    ink.label(*end, 7.0 + ink.plane.cell_points().min(60.0), icons::FLAG_CHECKERED, &words, ink::PROVEN);
}

fn failure(ink: &mut Ink, level: &playproof_level::Level, answer: &Answer, reach: &Region) {
    ink.region(reach, ink::REACHED, 0.34);
    let height = |thing: &Unreached| {
        level.is_3d().then(|| level.object(thing.object)).flatten().map_or(0.0, |object| object.at.z)
    };
    let nearest = answer
        .nearest
        .as_ref()
        .map(|nearest| (nearest, ink.place(nearest.at, nearest.heights.last().copied().unwrap_or(0.0))));
    if let Some((nearest, at)) = nearest {
        let goal = answer.unreached.iter().find(|thing| thing.at == nearest.goal).map_or(0.0, height);
        ink.route(&ink.path(&nearest.route, &nearest.heights), egui::Color32::WHITE);
        ink.dots_between(at, ink.place(nearest.goal, goal), ink::FAILED);
        ink.spot(at, egui::Color32::WHITE);
    }
    let placed =
        answer.unreached.iter().map(|thing| Unreached { at: ink.place(thing.at, height(thing)), ..thing.clone() });
    let seen: Vec<_> = placed.filter(|thing| ink.sees(thing.at)).take(MOST_RINGED).collect();
    let radii: Vec<_> =
        seen.iter().map(|thing| ink.ring(thing.at, if thing.is_goal { 1.1 } else { 0.6 }, ink::FAILED)).collect();
    for (thing, radius) in seen.iter().zip(radii) {
        if thing.is_goal || seen.iter().filter(|other| other.kind == thing.kind).count() <= MOST_NAMED {
            let words = format!("{} never reached", widgets::title_case(&thing.kind));
            ink.label(thing.at, radius + 2.0, icons::X_CIRCLE, &words, ink::FAILED);
        }
    }
    if let Some((nearest, at)) = nearest {
        let words = format!("Nearest: {:.1} cells short", nearest.at.distance(nearest.goal));
        ink.label(at, 6.0, icons::MAP_PIN, &words, egui::Color32::WHITE);
    }
}

fn trap_labels(ink: &mut Ink, traps: &Traps) {
    for (trap, number) in traps.traps.iter().zip(1..) {
        let at = ink.place(trap.cell.as_vec2() + 0.5, trap.heights.first().copied().unwrap_or(0.0));
        ink.spot(at, ink::FAILED);
        let name = if traps.traps.len() > 1 { format!("Trap {number}") } else { "Trap".to_owned() };
        ink.label(at, 6.0, icons::WARNING_DIAMOND, &format!("{name}: no way to finish"), ink::FAILED);
    }
}

/// Of several inputs in one place, only the tightest is marked.
fn tight_spots(ink: &mut Ink, margin: &Margin) {
    let Proof { route, heights, .. } = &margin.proof;
    let height = |at| route.iter().position(|passed| *passed == at).and_then(|tick| heights.get(tick).copied());
    let placed = margin.tight_spots().map(|spot| (spot, ink.place(spot.at, height(spot.at).unwrap_or(0.0))));
    let mut spots: Vec<_> = placed.filter(|(_, at)| ink.sees(*at)).collect();
    spots.sort_by_key(|(spot, _)| spot.ticks());
    let mut marked: Vec<glam::Vec2> = Vec::new();
    for (spot, at) in spots {
        if marked.iter().all(|other| other.distance(at) * ink.plane.cell_points() > 48.0) {
            marked.push(at);
            let radius = ink.ring(at, 0.5, ink::TIGHT);
            let words = match spot.ticks() {
                0 => "Frame-perfect".to_owned(),
                ticks => format!("Tight: ±{}", count(ticks as usize, "tick")),
            };
            ink.label(at, radius + 2.0, icons::TIMER, &words, ink::TIGHT);
        }
    }
}
