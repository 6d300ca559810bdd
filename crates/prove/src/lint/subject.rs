//! The level under lint, and what several rules ask of it and its game.

use playproof_level::{KindSchema, Level, Object, Severity};
use playproof_script::Program;
use playproof_sim::{Kind, Placed, Rules};

pub(super) struct Subject<'a> {
    pub program: &'a Program,
    pub level: &'a Level,
    /// `None` if the level cannot run.
    pub rules: Option<&'a Rules>,
}

impl Subject<'_> {
    /// The objects that are not inert markers.
    pub fn objects_with_kinds(&self) -> impl Iterator<Item = (&Object, &Kind)> {
        self.level.objects().filter_map(|object| Some((&**object, self.program.kinds.named(&object.kind)?)))
    }

    /// Whether the script of some object's kind is broken, so that nobody can say what the object is.
    pub fn has_broken_kind(&self) -> bool {
        let Program { game, kinds, .. } = self.program;
        let names = game.scripts.keys().filter_map(|path| path.strip_prefix("kinds/")?.strip_suffix(".luau"));
        names.filter(|name| kinds.named(name).is_none()).any(|name| self.level.objects().any(|each| each.kind == name))
    }

    /// Whether the kind is placed in the level, or another script names it and so may spawn it.
    pub fn may_hold(&self, kind: &KindSchema) -> bool {
        let own = kind.file();
        let mut others = self.program.game.scripts.iter().filter(|(path, _)| **path != own);
        self.level.objects().any(|object| object.kind == kind.name)
            || others.any(|(_, source)| source.contains("spawn") && quotes(source, &kind.name))
    }

    /// A misplaced start spoils a level that is meant to be finished. Anything else that is misplaced may not.
    pub fn severity_of_misplaced(&self, placed: &Placed) -> Severity {
        if placed.entity.player.is_some() && self.level.goal { Severity::Error } else { Severity::Warning }
    }
}

/// Whether a script has `name` as a string.
pub(super) fn quotes(source: &str, name: &str) -> bool {
    ['"', '\'', '`'].iter().any(|quote| source.contains(&format!("{quote}{name}{quote}")))
}
