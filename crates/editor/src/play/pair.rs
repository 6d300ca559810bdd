//! Starts two players of a network game on this machine, with a bad network between them.

use std::net::{Ipv4Addr, UdpSocket};

use playproof_level::Problem;

use crate::{
    Editor,
    commands::{CTRL_SHIFT, Command},
    dialogs,
    widgets::{self, Stepper},
};

pub const START: Command =
    Command::new("Start two network players…", egui_phosphor::regular::USERS, CTRL_SHIFT, egui::Key::F5, ask)
        .when(|editor| !editor.program.game.manifest.net.arenas.is_empty());

/// The flag, its caption, its unit, its step and the most that it may be.
const CONDITIONS: [(&str, &str, &str, f64, f64); 3] = [
    ("--delay", "Round trip", "ms", 20.0, 2000.0),
    ("--jitter", "Jitter", "ms", 5.0, 500.0),
    ("--loss", "Loss", "%", 1.0, 90.0),
];

fn ask(editor: &mut Editor) {
    let mut amounts = [100.0, 20.0, 5.0];
    editor.ask("Start two network players", move |editor, ui| {
        for ((_, name, unit, step, most), amount) in CONDITIONS.into_iter().zip(&mut amounts) {
            let stepper = Stepper::new(name, Some(*amount)).whole(true).step(step).range(0.0..=most).unit(unit);
            *amount = widgets::property(ui, name, "", |ui| stepper.value(ui)).unwrap_or(*amount);
        }
        widgets::note(ui, "Each gets a window, and plays the game as it is saved. Nothing leaves this machine.");
        dialogs::buttons(ui, |ui| {
            if dialogs::confirm(ui, "Start them") {
                ui.close();
                if let Err(error) = start(editor, amounts) {
                    editor.report(Problem::error(
                        editor.folder.root().display(),
                        format!("the players cannot be started: {error}"),
                    ));
                }
            }
            dialogs::cancel(ui);
        });
    });
}

fn start(editor: &Editor, amounts: [f64; 3]) -> std::io::Result<()> {
    let address = UdpSocket::bind((Ipv4Addr::LOCALHOST, 0))?.local_addr()?.to_string();
    let flags = CONDITIONS.iter().zip(amounts).flat_map(|((flag, ..), amount)| [flag.to_string(), amount.to_string()]);
    let host = ["--host", &address, "--name", "One"].map(str::to_owned).to_vec();
    let guest = [&address, "--name", "Two"].map(str::to_owned).into_iter().chain(flags).collect();
    for (command, arguments) in [("play", host), ("join", guest)] {
        super::whole::launch(editor, command, arguments.into_iter().chain(["--local".to_owned()]))?;
    }
    Ok(())
}
