//! A model that cannot be read or shown as its file asks, a shot that lacks something, and a player under the ground.

use playproof_level::{Block, Game, Problem, Severity, closest, cutscene::Cutscene, model, sound};
use playproof_script::Program;
use rustc_hash::FxHashSet;

use super::{Findings, Subject};

fn fault(game: &Game, name: &str) -> Option<Problem> {
    Block::named(name).map_or_else(|| game.models.prop(name).err(), |_| None)
}

pub(super) fn check_level(subject: &Subject<'_>, found: &mut Findings) {
    let (game, mut seen) = (&subject.program.game, FxHashSet::default());
    for object in subject.level.objects().filter(|_| subject.level.is_3d() || subject.level.relief().is_some()) {
        let collision = object.collision.as_ref().filter(|name| !name.eq_ignore_ascii_case("none"));
        for (key, name) in [("model", object.model.as_ref()), ("collision", collision)] {
            // A forest of one missing tree is one fault.
            let Some((name, problem)) =
                name.filter(|name| seen.insert(*name)).and_then(|name| Some((name, fault(game, name)?)))
            else {
                continue;
            };
            let message = format!("{} needs `{name}`: {}", object.describe(), problem.message);
            let finding = found.add(Severity::Error, message).on_object(object).on_key(key);
            let files = game.files.list("models");
            let known = files.iter().map(String::as_str).chain(Block::ALL.map(|(_, word)| word));
            if let Some(meant) = closest(name, known).filter(|meant| meant != name).map(str::to_owned) {
                let name = name.clone();
                finding.help(format!("did you mean `{meant}`?")).fix(format!("Use `{meant}`"), move |level| {
                    let layers =
                        level.layers.iter_mut().filter_map(|layer| std::sync::Arc::make_mut(layer).objects_mut());
                    for each in
                        layers.flatten().filter(|each| [&each.model, &each.collision].contains(&&Some(name.clone())))
                    {
                        let each = std::sync::Arc::make_mut(each);
                        [&mut each.model, &mut each.collision]
                            .into_iter()
                            .flatten()
                            .filter(|own| **own == name)
                            .for_each(|own| own.clone_from(&meant));
                    }
                });
            }
        }
    }
    let mut told = FxHashSet::default();
    for (object, kind) in subject.objects_with_kinds().filter(|_| subject.level.is_3d()) {
        let has_model = kind.schema.model.is_some() || object.model.is_some();
        if kind.schema.sprite.is_some() && !has_model && object.visible && told.insert(kind.id) {
            let message = format!(
                "{} shows as a plain box: its kind has a `sprite`, which 3D levels do not draw",
                object.describe()
            );
            found.add(Severity::Warning, message).on_object(object).help("give the kind a `model`");
        }
    }
    let Some((rules, solids)) = subject.rules.and_then(|rules| Some((rules, rules.solids.as_ref()?))) else { return };
    for placed in rules.placed.iter().filter(|placed| placed.entity.player.is_some()) {
        let (foot, setup) = (placed.entity.place(), rules.first_setup(&placed.entity));
        let heights = solids.heights_at(foot.truncate());
        let is_held = heights.iter().any(|(height, _)| *height <= foot.z + setup.motion.footing().step);
        if let Some(&(height, _)) = heights.first().filter(|_| !is_held && setup.gravity > 0) {
            let finding = found.add(Severity::Warning, format!("{} starts under the ground", placed.object.describe()));
            finding
                .on_object(&placed.object)
                .on_key("at")
                .fix_object("Put it on the ground", move |object| object.at.z = height);
        }
    }
}

pub(super) fn check_game(program: &Program, found: &mut Findings) {
    let game = &*program.game;
    for path in game.files.list("models").iter().filter(|path| model::is_model_file(path)) {
        match game.models.prop(path) {
            Ok(prop) => {
                let pictures = prop.textures().filter(|texture| texture.bytes.is_none()).map(|texture| &texture.name);
                let streams =
                    prop.particles.iter().map(|(_, name)| name).filter(|name| !game.particles.contains_key(*name));
                for name in pictures.filter(|name| !game.files.exists(name)).chain(streams) {
                    found
                        .add_in(path, Severity::Error, format!("the model shows `{name}`, which the game lacks"))
                        .on_line_quoting(game, name);
                }
                prop.model.warnings.iter().for_each(|why| _ = found.add_in(path, Severity::Warning, why.clone()));
            }
            Err(problem) => found.add_problem(problem),
        }
    }
    for (name, cutscene) in &game.cutscenes {
        for shot in &cutscene.shots {
            let is_set = |set: &str| game.level(set).is_ok_and(|level| level.is_3d());
            let is_sound =
                |name: &str| game.files.list(sound::FOLDER).iter().any(|path| sound::name_of(path) == Some(name));
            let models = shot.actors.iter().filter_map(|[actor, _]| actor.object.model.as_ref());
            let named = models.map(|model| ("model", model, fault(game, model).is_none())).chain([
                ("3D level", &shot.set, is_set(&shot.set)),
                ("picture", &shot.picture, game.files.exists(&shot.picture)),
                ("sound", &shot.sound, is_sound(&shot.sound)),
                ("sound", &shot.music, is_sound(&shot.music)),
            ]);
            for (what, lacking, _) in named.filter(|(_, name, is_there)| !is_there && !name.is_empty()) {
                let message = format!("a shot needs the {what} `{lacking}`, which the game lacks");
                found.add_in(&Cutscene::file(name), Severity::Error, message).on_line_quoting(game, lacking);
            }
        }
    }
    for (kind, name) in program.kinds.iter().filter_map(|kind| Some((kind, kind.schema.model.as_ref()?))) {
        if let Some(problem) = fault(game, name).filter(|_| !game.files.exists(name)) {
            found
                .add_in(&kind.schema.file(), Severity::Error, format!("the kind needs `{name}`: {}", problem.message))
                .on_line_quoting(game, name);
        }
    }
}
