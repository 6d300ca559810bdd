//! What changed in the open level since the last commit, marked in the viewport.

use egui::{Align2, Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, Ui};
use egui_phosphor::regular as icons;
use playproof_level::{
    CellRect, Level, ObjectId,
    diff::{self, Change},
    merge::{Names, Owner, Run},
};
use playproof_team::Fate;

use crate::{
    Editor,
    task::Task,
    theme,
    viewport::{self, paint_line},
    widgets,
};

/// More objects than this in view would be a blur.
const MOST_OUTLINES: usize = 2000;

#[derive(Default)]
pub struct Changes {
    pub are_shown: bool,
    pub found: Option<Found>,
    finding: Task<Found>,
    /// The revision that was last compared.
    compared: Option<u64>,
}

pub struct Found {
    pub list: Vec<(Change, String)>,
    /// The committed level, then the open one.
    levels: [Level; 2],
}

impl Changes {
    pub fn outdate(&mut self) {
        self.compared = None;
    }

    pub fn forget(&mut self) {
        (self.found, self.finding, self.compared) = Default::default();
    }
}

pub fn fate(change: &Change) -> Fate {
    match change {
        Change::Added(_) => Fate::Added,
        Change::Removed(_) => Fate::Removed,
        Change::Cells { runs, .. } if runs.iter().all(|run| fate_of(run) == fate_of(&runs[0])) => fate_of(&runs[0]),
        _ => Fate::Changed,
    }
}

fn fate_of(run: &Run) -> Fate {
    match run.tiles {
        [None, _] => Fate::Added,
        [_, None] => Fate::Removed,
        _ => Fate::Changed,
    }
}

/// The same over any art and in either theme.
fn color(fate: Fate) -> Color32 {
    match fate {
        Fate::Added => Color32::from_rgb(46, 230, 130),
        Fate::Changed => Color32::from_rgb(255, 190, 40),
        Fate::Removed => Color32::from_rgb(255, 72, 72),
    }
}

/// Runs only while they are shown or listed.
pub fn update(editor: &mut Editor) {
    let (changes, revision) = (&mut editor.team.changes, Some(editor.document.revision()));
    if let Some(found) = changes.finding.answer() {
        changes.found = Some(found);
    }
    let Some(Ok(committed)) = editor.team.facts.as_ref().map(|facts| &facts.committed) else { return };
    if changes.compared != revision && !changes.finding.is_running() {
        let new = editor.document.level().clone();
        let old = committed.clone().unwrap_or_else(|| Level::new(new.grid, new.bounds));
        changes.compared = revision;
        changes.finding = Task::start(&editor.ctx, move || Found {
            list: diff::changes(&old, &new).into_iter().zip(diff::in_words(&old, &new)).collect(),
            levels: [old, new],
        });
    }
}

/// Finds the changes of one comparison on the screen.
pub struct Places<'a> {
    editor: &'a Editor,
    levels: &'a [Level; 2],
    names: [Names<'a>; 2],
}

impl<'a> Places<'a> {
    pub fn of(editor: &'a Editor, found: &'a Found) -> Self {
        Self { editor, levels: &found.levels, names: found.levels.each_ref().map(Names::of) }
    }

    /// `version` is 0 for the committed level and 1 for the open one.
    fn object(&self, version: usize, id: ObjectId) -> Option<Vec<Pos2>> {
        let (level, names) = (&self.levels[version], &self.names[version]);
        let layer = level.layer(names.layer_of(id)?)?;
        Some(self.editor.footprint(names.object(id)?, layer, self.editor.view.layer_plane(level, layer)).outline())
    }

    fn cells(&self, change: &Change, area: CellRect) -> Option<Vec<Pos2>> {
        let (view, level) = (&self.editor.view, &self.levels[1]);
        match change {
            Change::Cells { layer, .. } | Change::Resized { owner: Owner::Layer(layer), .. } => {
                Some(view.layer_plane(level, level.layer(*layer)?).area_outline(area))
            }
            _ => Some(view.plane(level).area_outline(area)),
        }
    }

    pub fn outline(&self, change: &Change) -> Option<Vec<Pos2>> {
        match change {
            Change::Cells { runs, .. } => self.cells(change, Run::around(runs)),
            Change::Resized { old, .. } => self.cells(change, *old),
            Change::Removed(Owner::Object(id)) => self.object(0, *id),
            Change::Added(Owner::Object(id))
            | Change::Reordered(Owner::Object(id))
            | Change::Comments(Owner::Object(id))
            | Change::Key { owner: Owner::Object(id), .. } => self.object(1, *id),
            _ => None,
        }
    }
}

pub fn paint(editor: &Editor, painter: &Painter) {
    let changes = &editor.team.changes;
    let Some(found) = changes.found.as_ref().filter(|_| changes.are_shown && editor.glimpse.is_none()) else { return };
    let (places, mut cells, mut outlined) = (Places::of(editor, found), Mesh::default(), 0);
    let is_seen = |points: &Vec<Pos2>| Rect::from_points(points).intersects(editor.view.rect);
    for (change, _) in &found.list {
        let Some(outline) = places.outline(change).filter(is_seen) else { continue };
        let tint = color(fate(change));
        match change {
            Change::Cells { runs, .. } => {
                for (run, corners) in runs.iter().filter_map(|run| Some((run, places.cells(change, run.area())?))) {
                    fill(&mut cells, &corners, color(fate_of(run)).gamma_multiply(0.55));
                }
            }
            Change::Resized { .. } => paint_dashes(painter, outline, tint),
            _ if outlined >= MOST_OUTLINES => {}
            _ => {
                outlined += 1;
                if let Change::Key { owner: Owner::Object(id), key, .. } = change
                    && let Some(before) = places.object(0, *id).filter(|_| key == "at")
                {
                    let middles = [&before, &outline].map(|points| Rect::from_points(points).center());
                    paint_line(painter, middles.to_vec(), false, tint);
                    paint_dashes(painter, before, tint);
                }
                painter.add(Shape::convex_polygon(outline.clone(), tint.gamma_multiply(0.3), Stroke::NONE));
                paint_line(painter, outline, true, tint);
            }
        }
    }
    painter.add(cells);
}

fn fill(mesh: &mut Mesh, corners: &[Pos2], tint: Color32) {
    let first = mesh.vertices.len() as u32;
    corners.iter().for_each(|corner| mesh.colored_vertex(*corner, tint));
    (2..corners.len() as u32).for_each(|corner| mesh.add_triangle(first, first + corner - 1, first + corner));
}

/// Where something was. Dashes grow with the outline, so that a huge one has no more of them.
fn paint_dashes(painter: &Painter, mut outline: Vec<Pos2>, tint: Color32) {
    let dash = (Rect::from_points(&outline).size().max_elem() / 200.0).max(4.0);
    outline.extend(outline.first().copied());
    painter.extend(Shape::dashed_line(&outline, Stroke::new(2.0, tint), dash, dash));
}

/// The key to the colours, while changes are shown.
pub fn legend(editor: &mut Editor, ui: &mut Ui) {
    if !editor.team.changes.are_shown || editor.play.is_running() {
        return;
    }
    viewport::floating(ui, editor.view.rect, "changes", Align2::LEFT_TOP, |ui| {
        ui.horizontal(|ui| {
            let found = editor.team.changes.found.as_ref();
            ui.label(theme::bold(match found.map(|found| found.list.len()) {
                None => "Since the last commit".to_owned(),
                Some(0) => "No changes since the last commit".to_owned(),
                Some(1) => "1 change".to_owned(),
                Some(count) => format!("{count} changes"),
            }));
            if let Some(committed) = found.filter(|found| !found.list.is_empty()).map(|found| found.levels[0].clone()) {
                for (fate, word) in [(Fate::Added, "added"), (Fate::Changed, "changed"), (Fate::Removed, "removed")] {
                    let (swatch, _) = ui.allocate_exact_size(egui::vec2(10.0, 10.0), egui::Sense::hover());
                    ui.painter().rect_filled(swatch, 2, color(fate));
                    ui.weak(word);
                }
                let before = ui.button("Before").on_hover_text("While you point here, the last commit is shown.");
                editor.glimpse_on_hover(&before, |_| committed);
            }
            editor.team.changes.are_shown ^= widgets::icon_button(ui, icons::X, "Hide the changes").clicked();
        });
    });
}
