//! Works out all that renaming or deleting an asset changes.

use std::sync::Arc;

use playproof_level::{Files, Folder, Game, Manifest, Problem};
use playproof_script::{DEFINITIONS_FILE, Program};

use super::{Asset, Change, Mentions, Sort, mentions::record_of};

/// The hidden folder of a game that deleted files go to.
const TRASH: &str = ".trash";

/// Why the asset cannot be called `stem`, if it cannot. `others` are the game's assets.
pub fn refusal(asset: &Asset, stem: &str, others: &[Asset]) -> Option<String> {
    let (new, word) = (asset.renamed(stem), asset.sort.word());
    let is_word = stem.starts_with(|first: char| first.is_ascii_alphabetic())
        && stem.chars().all(|letter| letter.is_ascii_alphanumeric() || "_-".contains(letter));
    // Two names that differ only in letter case are one file on Windows and macOS.
    let clashes = |other: &&Asset| other.sort == new.sort && other.name().to_lowercase() == new.name().to_lowercase();
    crate::dialogs::save_as::refusal(stem).map(str::to_owned).or_else(|| match others.iter().find(clashes) {
        _ if new == *asset => Some("Type another name.".to_owned()),
        Some(same) if same == asset => Some("To change only the letter case, go by way of another name.".to_owned()),
        Some(_) => Some(format!("The game has a {word} of that name.")),
        None if asset.sort == Sort::Kind && !is_word => {
            Some("A kind's name is also a type in Luau: start with a letter, and use a to z, digits and _.".to_owned())
        }
        None => None,
    })
}

/// Calls the asset `stem`, here and in each of the `mentions` that follows.
pub fn renaming(folder: &Folder, mentions: &Mentions, stem: &str) -> Result<Change, Problem> {
    let (old, new) = (&mentions.asset, mentions.asset.renamed(stem));
    if let Some(why) = refusal(old, stem, &Asset::all(folder)) {
        return Err(Problem::error(&old.path, why));
    }
    let mut change = Change::new(folder);
    for (file, text) in &mentions.texts {
        if folder.read_text(file)? != *text {
            return Err(Problem::error(file, "this file has changed meanwhile, so nothing was done"));
        }
        let mended = mentions.mended(file, text, &new);
        if mended != *text {
            change.write(file, mended.as_bytes())?;
        }
    }
    for (from, to) in belongings(folder, old).iter().map(|(path, name)| (path, name(&new))) {
        change.relocate(from, &to)?;
    }

    let after = Program::load(Game::load(Arc::new(change.clone()))?);
    match after.broken() {
        Some(problem) if Program::open(folder.root())?.broken().is_none() => {
            return Err(problem.clone().with_help("the new name would cause this, so nothing was renamed"));
        }
        None if old.sort == Sort::Kind && folder.exists(DEFINITIONS_FILE) => {
            change.write(DEFINITIONS_FILE, after.type_definitions().as_bytes())?;
        }
        _ => {}
    }
    Ok(change)
}

/// Moves the asset to the trash. A level also leaves the order of play.
pub fn deletion(folder: &Folder, asset: &Asset) -> Result<Change, Problem> {
    let mut change = Change::new(folder);
    let bin = (1..).map(|number| format!("{TRASH}/{number}")).find(|bin| !folder.root().join(bin).exists());
    for (path, _) in belongings(folder, asset) {
        change.relocate(&path, &format!("{}/{path}", bin.as_deref().unwrap_or(TRASH)))?;
    }
    change.write(&format!("{TRASH}/.gitignore"), b"*\n")?;
    if asset.sort == Sort::Level {
        let text = folder.read_text(Manifest::FILE)?;
        let mut order = Manifest::parse(&text)?.levels;
        if order.extract_if(.., |name| name == asset.name()).count() > 0 {
            change.write(Manifest::FILE, Manifest::with_levels(&text, &order)?.as_bytes())?;
        }
    }
    Ok(change)
}

type Naming = Box<dyn Fn(&Asset) -> String>;

/// The asset's file and those that are named after it, each with what it would be called for another asset.
fn belongings(folder: &Folder, asset: &Asset) -> Vec<(String, Naming)> {
    let mut all: Vec<(String, Naming)> = vec![(asset.path.clone(), Box::new(|asset| asset.path.clone()))];
    if folder.exists(&record_of(&asset.path)) {
        all.push((record_of(&asset.path), Box::new(|asset| record_of(&asset.path))));
    }
    for path in folder.list("replays").into_iter().filter(|_| asset.sort == Sort::Level) {
        let rest = path["replays/".len()..].strip_prefix(asset.name()).unwrap_or_default().to_owned();
        if rest.starts_with('.') && rest.ends_with(".replay") {
            all.push((path, Box::new(move |asset| format!("replays/{}{rest}", asset.name()))));
        }
    }
    all
}
