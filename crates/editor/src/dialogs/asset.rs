//! Asks before an asset is renamed or deleted, and lists the places that name it.

use egui::{Key, Label, RichText, ScrollArea, Ui};
use egui_phosphor::regular as icons;
use playproof_level::Problem;

use crate::{
    Editor,
    assets::{self, Asset, Mentions},
    commands::{Command, NONE},
    theme,
    widgets::{self, count},
};

pub const COMMANDS: &[Command] = &[Command::new("Rename the level…", icons::PENCIL_SIMPLE, NONE, Key::F2, |editor| {
    rename(editor, &Asset::level(editor.running_name()))
})
.when(|editor| editor.document.name.is_some())];

pub fn menu_items(editor: &mut Editor, ui: &mut Ui, asset: &Asset) {
    if ui.button("Rename…").clicked() {
        rename(editor, asset);
    }
    if ui.button("Delete…").clicked() {
        delete(editor, asset);
    }
}

pub fn rename(editor: &mut Editor, asset: &Asset) {
    editor.finish_saving();
    let (asset, others) = (asset.clone(), Asset::all(&editor.folder));
    let (mut found, source) = (Mentions::find(&editor.program, &asset), editor.source_of(&asset));
    let (mut typed, mut failure) = (String::new(), None);
    editor.ask(format!("Rename the {} “{}”", asset.sort.word(), asset.stem()), move |editor, ui| {
        let mentions = match &mut found {
            Ok(mentions) => mentions,
            Err(problem) => {
                error(ui, problem);
                return super::buttons(ui, super::cancel);
            }
        };
        super::name_box(ui, &mut typed, "New name", asset.stem());
        let refusal = assets::refusal(&asset, typed.trim(), &others);
        widgets::note(ui, refusal.as_deref().unwrap_or(&asset.renamed(typed.trim()).path));
        places(ui, mentions, true);
        if let Some(source) = &source {
            let name = crate::exchange::file_name(source);
            widgets::note(ui, &format!("It came from {name}. To update it from there, rename that file as well."));
        }
        failure.iter().for_each(|problem| error(ui, problem));
        super::buttons(ui, |ui| {
            if ui.add_enabled_ui(refusal.is_none(), |ui| super::confirm(ui, "Rename")).inner {
                match editor.rename(mentions, typed.trim()) {
                    Ok(()) => ui.close(),
                    Err(problem) => failure = Some(problem),
                }
            }
            super::cancel(ui);
        });
    });
}

pub fn delete(editor: &mut Editor, asset: &Asset) {
    let (asset, mut failure) = (asset.clone(), None);
    let mut found = Mentions::find(&editor.program, &asset);
    editor.ask(format!("Delete the {} “{}”?", asset.sort.word(), asset.stem()), move |editor, ui| {
        widgets::note(ui, "It moves to the game's .trash folder. What names it will find it missing.");
        match &mut found {
            Ok(mentions) => places(ui, mentions, false),
            Err(problem) => error(ui, problem),
        }
        failure.iter().for_each(|problem| error(ui, problem));
        super::buttons(ui, |ui| {
            if super::confirm(ui, "Move to the trash") {
                match editor.delete_asset(&asset) {
                    Ok(()) => ui.close(),
                    Err(problem) => failure = Some(problem),
                }
            }
            super::cancel(ui);
        });
    });
}

fn error(ui: &mut Ui, problem: &Problem) {
    ui.add(Label::new(RichText::new(problem.to_string()).color(theme::colors(ui).bad)).wrap());
}

/// A row for each file that surely names the asset, then one for each text that is only spelled the same.
fn places(ui: &mut Ui, mentions: &mut Mentions, may_choose: bool) {
    let certain: Vec<_> = mentions.shown().filter(|mention| mention.is_certain).cloned().collect();
    if mentions.shown().next().is_none() {
        return widgets::note(ui, "No other file names it.");
    }
    let verb = if may_choose { "to mend" } else { "to it" };
    let list = ScrollArea::vertical().max_height(240.0).min_scrolled_height(240.0);
    list.show(ui, |ui| {
        ui.spacing_mut().interact_size.y = 18.0;
        widgets::section(ui, &format!("{} {verb}", count(certain.len(), "reference")));
        for same in certain.chunk_by(|one, next| one.file == next.file) {
            ui.horizontal(|ui| {
                ui.label(&same[0].file);
                ui.weak(format!("× {}", same.len()));
                ui.add(Label::new(RichText::new(&same[0].excerpt).monospace().weak()).truncate());
            });
        }
        let doubtful = mentions.all.iter_mut().filter(|mention| !mention.is_certain && !mention.file.contains("/."));
        for (index, mention) in doubtful.enumerate() {
            if index == 0 {
                widgets::section(
                    ui,
                    if may_choose { "Spelled the same: change these too?" } else { "Spelled the same" },
                );
            }
            ui.horizontal(|ui| {
                let place = format!("{}:{}", mention.file, mention.line);
                match may_choose {
                    true => mention.follows ^= widgets::toggle(ui, &place, Some(mention.follows)).clicked(),
                    false => _ = ui.label(place),
                }
                ui.add(Label::new(RichText::new(&mention.excerpt).monospace().weak()).truncate());
            });
        }
    });
}
