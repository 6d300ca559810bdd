//! Every command, in one table that gives the menus, the shortcuts and the command palette.

mod clipboard;
pub mod edit;
pub mod file;
pub mod layer;
pub mod object;
pub mod view;

use egui::{Button, Event, Key, KeyboardShortcut, Modifiers, Response, Ui};

use crate::{Editor, panels, play, space, theme, tools, widgets};

pub const NONE: Modifiers = Modifiers::NONE;
pub const SHIFT: Modifiers = Modifiers::SHIFT;
pub const ALT: Modifiers = Modifiers::ALT;
/// Cmd on a Mac.
pub const CTRL: Modifiers = Modifiers::COMMAND;
pub const CTRL_SHIFT: Modifiers = CTRL.plus(SHIFT);
pub const CTRL_ALT: Modifiers = CTRL.plus(ALT);

/// Each menu with its groups, between which lines are drawn.
pub fn menus() -> Vec<(&'static str, Vec<Vec<Command>>)> {
    let groups = |groups: &[&[Command]]| groups.iter().map(|group| group.to_vec()).collect::<Vec<_>>();
    let tools = tools::TOOLS.iter().map(|group| group.iter().map(|tool| Command::tool(tool)).collect());
    let panels = panels::PANELS.iter().map(|panel| Command::panel(panel)).collect();
    vec![
        (
            "File",
            groups(&[
                file::LEVELS,
                file::SAVING,
                crate::dialogs::asset::COMMANDS,
                crate::exchange::COMMANDS,
                crate::recovery::COMMANDS,
                file::LEAVING,
            ]),
        ),
        ("Edit", groups(&[edit::HISTORY, clipboard::COMMANDS, edit::CHANGES, edit::SELECTION])),
        ("Object", groups(&[object::ORDER, object::ALIGN, object::PREFABS])),
        ("Tools", tools.chain([edit::STAMP.to_vec()]).collect()),
        ("Layer", groups(&[layer::NEW, layer::CHANGES, layer::CHOICE])),
        ("View", groups(&[view::ZOOM, view::GRID, crate::proof::switches::COMMANDS, view::LOOK])),
        ("3D", groups(&[space::commands::HANDLES, space::commands::LOOKS, space::commands::CELLS])),
        ("Play", groups(&[play::COMMANDS, play::TIME])),
        ("Team", groups(&[crate::team::SHARING, crate::conflicts::COMMANDS, crate::team::SETUP])),
        ("Window", vec![panels, view::WINDOW.to_vec()]),
    ]
}

/// Every command with the name of its menu.
pub fn all() -> impl Iterator<Item = (&'static str, Command)> {
    menus().into_iter().flat_map(|(menu, groups)| groups.into_iter().flatten().map(move |command| (menu, command)))
}

/// What can be done with the selection, for the right button.
pub fn context_menu(editor: &mut Editor, ui: &mut Ui) {
    ui.set_min_width(240.0);
    ui.spacing_mut().item_spacing.y = 0.0;
    for command in [clipboard::COMMANDS, edit::CHANGES, object::ORDER, object::PREFABS].concat() {
        if command.is_enabled(editor) {
            command.menu_item(editor, ui);
        }
    }
}

#[derive(Clone, Copy)]
enum Action {
    Run(fn(&mut Editor)),
    Take(&'static tools::Tool),
    Reveal(&'static panels::Panel),
}

#[derive(Clone, Copy)]
pub struct Command {
    pub name: &'static str,
    pub icon: &'static str,
    pub keys: KeyboardShortcut,
    action: Action,
    enabled: fn(&Editor) -> bool,
    on: Option<fn(&Editor) -> bool>,
}

impl Command {
    pub const fn new(name: &'static str, icon: &'static str, held: Modifiers, key: Key, run: fn(&mut Editor)) -> Self {
        Self::with(name, icon, KeyboardShortcut::new(held, key), Action::Run(run))
    }

    const fn with(name: &'static str, icon: &'static str, keys: KeyboardShortcut, action: Action) -> Self {
        Self { name, icon, keys, action, enabled: |_| true, on: None }
    }

    pub fn tool(tool: &'static tools::Tool) -> Self {
        Self::with(tool.name, tool.icon, KeyboardShortcut::new(NONE, tool.key), Action::Take(tool))
    }

    fn panel(panel: &'static panels::Panel) -> Self {
        Self::with(panel.name, panel.icon, KeyboardShortcut::new(CTRL, panel.key), Action::Reveal(panel))
    }

    /// Greys it out unless `enabled` holds.
    pub const fn when(self, enabled: fn(&Editor) -> bool) -> Self {
        Self { enabled, ..self }
    }

    /// Makes it a switch, which shows as on while `on` holds.
    pub const fn switch(self, on: fn(&Editor) -> bool) -> Self {
        Self { on: Some(on), ..self }
    }

    pub fn is_enabled(&self, editor: &Editor) -> bool {
        (self.enabled)(editor)
    }

    pub fn is_on(&self, editor: &Editor) -> bool {
        self.on.is_some_and(|on| on(editor)) || matches!(self.action, Action::Take(tool) if tool == editor.tool)
    }

    pub fn run(&self, editor: &mut Editor) {
        match self.action {
            _ if !self.is_enabled(editor) => return,
            Action::Run(run) => run(editor),
            Action::Take(tool) => editor.take_tool(tool),
            Action::Reveal(panel) => editor.reveal(panel),
        }
        editor.ctx.request_repaint();
    }

    /// Such as `Ctrl+S`.
    pub fn shortcut(&self, editor: &Editor) -> String {
        let (keys, key) = (editor.ctx.format_shortcut(&self.keys), self.keys.logical_key);
        let is_sign = key.symbol_or_name().is_ascii();
        if is_sign { keys.replace(key.name(), key.symbol_or_name()) } else { keys }
    }

    /// Shows it as a line of a menu, and runs it if that is clicked.
    pub fn menu_item(&self, editor: &mut Editor, ui: &mut Ui) {
        let icon = match self.is_on(editor) {
            true => theme::icon(egui_phosphor::regular::CHECK).color(theme::colors(ui).good),
            false => theme::icon(self.icon).color(theme::colors(ui).weak),
        };
        let keys = self.shortcut(editor);
        let button = Button::new((icon, self.name)).gap(8.0).shortcut_text(&keys);
        if widgets::named(ui.add_enabled(self.is_enabled(editor), button), &format!("{} {keys}", self.name)).clicked() {
            self.run(editor);
            ui.close();
        }
    }

    /// Shows it as a small button, and runs it if that is clicked.
    pub fn icon_button(&self, editor: &mut Editor, ui: &mut Ui) {
        let colors = theme::colors(ui);
        let tint = if self.on.is_none() {
            colors.text
        } else if self.is_on(editor) {
            colors.good
        } else {
            colors.weak
        };
        let button = |ui: &mut Ui| widgets::bare_icon_button(ui, self.icon, self.name, tint);
        let response = ui.add_enabled_ui(self.is_enabled(editor), button).inner;
        self.attach(editor, response, "");
    }

    /// Gives a control the command's tooltip, and runs the command if the control was clicked.
    pub fn attach(&self, editor: &mut Editor, response: Response, help: &str) {
        if widgets::tip(response, self.name, &self.shortcut(editor), help).clicked() {
            self.run(editor);
        }
    }
}

/// Runs the commands whose shortcuts were pressed, in order, and takes those presses out of the frame's input.
pub fn handle_keys(editor: &mut Editor) {
    let ctx = editor.ctx.clone();
    let mut events = ctx.input_mut(|input| std::mem::take(&mut input.events));
    events.retain(|event| !(clipboard::handle(editor, event) || handle(editor, event)));
    ctx.input_mut(|input| input.events = events);
}

fn handle(editor: &mut Editor, event: &Event) -> bool {
    let (key, held) = match *event {
        Event::Key { key: Key::Plus, pressed: true, modifiers, .. } => {
            (Key::Equals, Modifiers { shift: false, ..modifiers })
        }
        Event::Key { key: Key::Backspace, pressed: true, modifiers, .. } => (Key::Delete, modifiers),
        Event::Key { key: Key::Y, pressed: true, modifiers, .. } if modifiers.matches_exact(CTRL) => {
            (Key::Z, CTRL_SHIFT)
        }
        Event::Key { key, pressed: true, modifiers, .. } => (key, modifiers),
        _ => return false,
    };
    let is_function = (Key::F1..=Key::F35).contains(&key);
    let is_plain = !held.command && !is_function;
    let edits_text = is_plain || matches!(key, Key::A | Key::Z | Key::Delete | Key::Home | Key::End);
    let is_taken = (edits_text && editor.ctx.text_edit_focused())
        || (is_plain && (editor.play.takes_keys() || editor.hand.is_flying()));
    // An open menu takes the plain keys alone, since it shows the shortcuts.
    if editor.dialog.is_some() || (editor.had_popup && is_plain) || is_taken {
        return false;
    }
    if editor.hand.gesture().is_some() {
        let cancels = key == Key::Escape || (key == Key::Z && held.command);
        if cancels && editor.hand.let_go() {
            editor.document.cancel();
        }
        return cancels;
    }
    let pressed = |command: &Command| command.keys.logical_key == key && held.matches_exact(command.keys.modifiers);
    match all().map(|(_, command)| command).find(pressed) {
        Some(command) => {
            egui::Popup::close_all(&editor.ctx);
            command.run(editor);
        }
        None if editor.had_popup => return false,
        None => return edit::nudge(editor, key, held),
    }
    true
}
