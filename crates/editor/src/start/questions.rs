//! The start window's two dialogs: which folder to open, and what to call a new game and where to put it.

use std::path::{Path, PathBuf};

use egui::{Label, RichText, Ui};
use playproof_level::Problem;

use super::Start;
use crate::{
    chooser::{self, Chooser},
    dialogs, theme, widgets,
};

/// What a new game is called unless a name is typed.
const UNNAMED: &str = "My game";

pub struct Question {
    folder: Chooser,
    /// For a new game, the offer to copy and the name as typed.
    new: Option<(usize, String)>,
    /// Why the last answer could not be used, and the path that it came to.
    refused: Option<(PathBuf, Problem)>,
}

impl Start {
    pub(super) fn ask_folder(&mut self) {
        self.question = Some(self.question(None));
    }

    pub(super) fn ask_name(&mut self, offer: usize) {
        self.question = (offer < self.cards.len()).then(|| self.question(Some((offer, String::new()))));
    }

    /// It starts where the last game is kept.
    fn question(&self, new: Option<(usize, String)>) -> Question {
        let beside = self.games.first().and_then(|(path, _)| path.parent()).map_or_else(chooser::home, Path::to_owned);
        Question { folder: Chooser::new(&beside, Vec::new()), new, refused: None }
    }

    pub(super) fn ask(&mut self) {
        let Some(mut question) = self.question.take() else { return };
        let title = match &question.new {
            Some((offer, _)) => format!("A new game from {}", self.cards[*offer].title),
            None => "Open a game's folder".to_owned(),
        };
        if dialogs::modal(&self.ctx.clone(), &title, |ui| self.answer(ui, &mut question)) {
            self.question = Some(question);
        }
    }

    fn answer(&mut self, ui: &mut Ui, Question { folder, new, refused }: &mut Question) {
        if let Some((_, name)) = new {
            dialogs::name_box(ui, name, "Game name", UNNAMED);
            widgets::section(ui, "In the folder");
        }
        folder.show(ui, "Folder");
        let name = new.as_ref().map(|(_, name)| if name.trim().is_empty() { UNNAMED } else { name.trim() });
        let path = name.map_or(folder.path(), |name| folder.path().join(name));
        let refusal = name.and_then(dialogs::save_as::refusal);
        match (refused.as_ref().filter(|(tried, _)| *tried == path), refusal) {
            (Some((_, problem)), _) => {
                ui.add(Label::new(RichText::new(problem.to_string()).color(theme::colors(ui).bad)).wrap());
            }
            (None, Some(why)) => widgets::note(ui, why),
            (None, None) if new.is_some() => widgets::note(ui, &format!("It will be kept in {}", path.display())),
            (None, None) => widgets::note(ui, "A game's folder holds its game.toml."),
        }
        dialogs::buttons(ui, |ui| {
            let verb = if new.is_some() { "Create game" } else { "Open game" };
            if ui.add_enabled_ui(refusal.is_none(), |ui| dialogs::confirm(ui, verb)).inner {
                let create = |(offer, _): &(usize, String)| (self.shelf.create)(&path, &self.shelf.offers[*offer].name);
                let made = new.as_ref().map_or(Ok(()), create);
                *refused = made.and_then(|()| self.open(&path)).err().map(|problem| (path.clone(), problem));
                ui.ctx().request_repaint();
            }
            dialogs::cancel(ui);
        });
    }
}
