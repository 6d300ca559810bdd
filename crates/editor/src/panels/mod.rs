//! The panels, and the dock in which they can be dragged about.

mod arrangement;
mod assets;
pub mod inspector;
mod layers;
mod levels;
mod outline;
pub mod palette;

pub use arrangement::Arrangement;
use egui::{Frame, Id, Key, ScrollArea, Ui, WidgetText};
use egui_dock::{DockArea, DockState, NodeIndex, TabViewer};

use crate::{Editor, theme, viewport};

/// In the order of the Window menu, and of the tabs that share a home.
pub const PANELS: &[&Panel] = &[
    &VIEWPORT,
    &crate::level_map::PANEL,
    &crate::tileset::PANEL,
    &palette::PANEL,
    &assets::PANEL,
    &levels::PANEL,
    &layers::PANEL,
    &outline::PANEL,
    &inspector::PANEL,
    &inspector::level::PANEL,
    &crate::debug::PANEL,
    &crate::problems::PANEL,
    &crate::console::PANEL,
    &crate::film::PANEL,
    &crate::team::panel::PANEL,
];

pub const VIEWPORT: Panel = Panel {
    name: "Viewport",
    icon: egui_phosphor::regular::MONITOR,
    key: Key::Num1,
    home: Home::Middle,
    starts_open: true,
    show: viewport::show,
};

pub struct Panel {
    pub name: &'static str,
    pub icon: &'static str,
    /// With Ctrl, brings it to the front.
    pub key: Key,
    pub home: Home,
    pub starts_open: bool,
    /// Gets the whole panel, with no margin: see [`padded`] and [`scrolling`].
    pub show: fn(&mut Editor, &mut Ui),
}

/// Where a panel is until it is dragged elsewhere.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Home {
    Middle,
    UpperLeft,
    LowerLeft,
    UpperRight,
    LowerRight,
    /// Under the viewport.
    Bottom,
}

pub enum Layout {
    Reveal(&'static Panel),
    Reset,
}

pub fn padded(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    Frame::NONE.inner_margin(egui::Margin::symmetric(10, 8)).show(ui, contents);
}

pub fn scrolling(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| padded(ui, contents));
}

/// True once after a command has brought the panel to the front.
pub fn was_revealed(ui: &Ui, panel: &Panel) -> bool {
    ui.data_mut(|data| data.remove_temp(Id::new(("revealed", panel.name))).unwrap_or(false))
}

/// A row of buttons along the bottom of a panel. Call it before the rest is laid out.
pub fn footer(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let frame = Frame::NONE.inner_margin(egui::Margin::symmetric(8, 4));
    egui::Panel::bottom(ui.id().with("footer")).resizable(false).frame(frame).show(ui, |ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.horizontal(contents)
    });
}

/// Laid out on its first frame, when the window's width is known.
#[derive(Default)]
pub struct Dock(Option<DockState<&'static Panel>>);

impl Dock {
    pub fn show(&mut self, editor: &mut Editor, ui: &mut Ui) {
        let width = ui.available_width();
        let remembered = || editor.settings.panels.as_ref()?.restore();
        let state = self.0.get_or_insert_with(|| remembered().unwrap_or_else(|| first_layout(width)));
        let before = Arrangement::of(state);
        let is_reset = editor.layout.iter().any(|change| matches!(change, Layout::Reset));
        for change in editor.layout.drain(..) {
            match change {
                Layout::Reveal(panel) => {
                    reveal(state, panel);
                    ui.data_mut(|data| data.insert_temp(Id::new(("revealed", panel.name)), true));
                }
                Layout::Reset => *state = first_layout(width),
            }
        }
        DockArea::new(state)
            .style(theme::dock_style(ui))
            .show_close_buttons(false)
            .show_leaf_collapse_buttons(false)
            .show_leaf_close_all_buttons(false)
            .show_inside(ui, editor);
        // Until the user arranges them, the panels are laid out afresh for each window's width.
        let after = Arrangement::of(state).filter(|_| !is_reset);
        let is_arranging = ui.input(|input| input.pointer.any_down() || input.pointer.any_released());
        if is_reset || (after != before && is_arranging) {
            editor.settings.panels = after;
        }
    }
}

fn first_layout(width: f32) -> DockState<&'static Panel> {
    let at = |home| PANELS.iter().copied().filter(|panel| panel.home == home && panel.starts_open).collect::<Vec<_>>();
    let (left, right) = ((width * 0.195).clamp(150.0, 290.0), (width * 0.22).clamp(200.0, 320.0));
    let mut state = DockState::new(at(Home::Middle));
    let tree = state.main_surface_mut();
    let [rest, upper_right] = tree.split_right(NodeIndex::root(), 1.0 - right / width, at(Home::UpperRight));
    tree.split_below(upper_right, 0.42, at(Home::LowerRight));
    let [middle, upper_left] = tree.split_left(rest, left / (width - right), at(Home::UpperLeft));
    tree.split_below(upper_left, 0.73, at(Home::LowerLeft));
    if !at(Home::Bottom).is_empty() {
        tree.split_below(middle, 0.78, at(Home::Bottom));
    }
    state
}

fn reveal(state: &mut DockState<&'static Panel>, panel: &'static Panel) {
    let find = |state: &DockState<&Panel>| state.find_tab_from(|tab| tab.name == panel.name);
    if find(state).is_none() {
        let beside = state.find_tab_from(|tab| tab.home == panel.home).map(|tab| tab.node_path());
        let viewport = state.main_surface().find_tab_from(|tab| tab.name == VIEWPORT.name);
        match (beside.and_then(|node| state.leaf_mut(node).ok()), viewport) {
            (Some(leaf), _) => leaf.append_tab(panel),
            (None, Some((node, _))) => drop(state.main_surface_mut().split_below(node, 0.72, vec![panel])),
            (None, None) => state.push_to_first_leaf(panel),
        }
    }
    if let Some(tab) = find(state) {
        let _ = state.set_active_tab(tab);
    }
}

impl TabViewer for Editor {
    type Tab = &'static Panel;

    fn id(&mut self, panel: &mut Self::Tab) -> Id {
        Id::new(panel.name)
    }

    fn title(&mut self, panel: &mut Self::Tab) -> WidgetText {
        let star = if self.document.is_changed() { "*" } else { "" };
        let title =
            if panel.name == VIEWPORT.name { format!("{}{star}", self.document.title()) } else { panel.name.into() };
        theme::bold(format!(" {title} ")).size(12.5).into()
    }

    fn ui(&mut self, ui: &mut Ui, panel: &mut Self::Tab) {
        (panel.show)(self, ui);
    }

    fn on_tab_button(&mut self, panel: &mut Self::Tab, response: &egui::Response) {
        response
            .widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Button, true, format!("{} tab", panel.name)));
    }

    fn is_closeable(&self, panel: &Self::Tab) -> bool {
        panel.name != VIEWPORT.name
    }

    // The dock's own menu has this only beside a cross on every tab, for which narrow panels have no room.
    fn context_menu(&mut self, ui: &mut Ui, panel: &mut Self::Tab, _: egui_dock::NodePath) {
        if self.is_closeable(panel) && ui.button("Close").clicked() {
            ui.data_mut(|data| data.insert_temp(Id::new(("closing", panel.name)), true));
        }
    }

    fn force_close(&mut self, panel: &mut Self::Tab) -> bool {
        self.ctx.data_mut(|data| data.remove_temp::<bool>(Id::new(("closing", panel.name)))).is_some()
    }

    fn scroll_bars(&self, _: &Self::Tab) -> [bool; 2] {
        [false; 2]
    }
}
