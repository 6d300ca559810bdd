//! One thing that lint found, with the edits that would mend it.

use std::{fmt, sync::Arc};

use playproof_level::{Cell, Game, LayerId, Level, Object, ObjectId, Place, Problem, Severity, closest};

/// How many findings a rule lists for one level, or for the rest of the game. Any more are counted.
const MOST_LISTED: usize = 100;

#[derive(Clone, Debug)]
pub struct Finding {
    /// The name of the rule, such as `in-wall`.
    pub rule: &'static str,
    pub problem: Problem,
    /// The level that it is in, which is the one that its fixes edit.
    pub level: Option<String>,
    pub spot: Spot,
    /// Alternatives, the likeliest first.
    pub fixes: Vec<Fix>,
}

/// Where in its level a finding is, as far as that is known.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Spot {
    pub layer: Option<LayerId>,
    pub object: Option<ObjectId>,
    pub cell: Option<Cell>,
    /// As the file spells it, such as `fields.speed`.
    pub key: Option<String>,
    /// Its position among the level's conflicts.
    pub conflict: Option<usize>,
}

#[derive(Clone)]
pub struct Fix {
    /// For a button, such as "Move it out of the wall".
    pub label: String,
    edit: Arc<dyn Fn(&mut Level) + Send + Sync>,
}

impl Fix {
    /// Does nothing where what it would mend is gone.
    pub fn apply(&self, level: &mut Level) {
        (self.edit)(level);
    }
}

impl fmt::Debug for Fix {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.label.fmt(out)
    }
}

impl Finding {
    pub(super) fn new(problem: Problem) -> Self {
        let object = if let Place::Object(id) = problem.place { Some(id) } else { None };
        Self { rule: "", problem, level: None, spot: Spot { object, ..Spot::default() }, fixes: Vec::new() }
    }

    pub(super) fn on_object(&mut self, object: &Object) -> &mut Self {
        (self.spot.object, self.spot.cell) = (Some(object.id), Some(object.at.truncate().floor().as_ivec2()));
        self.problem.place = Place::Object(object.id);
        self
    }

    pub(super) fn on_layer(&mut self, layer: LayerId) -> &mut Self {
        self.spot.layer = Some(layer);
        self
    }

    pub(super) fn on_cell(&mut self, cell: Cell) -> &mut Self {
        (self.spot.cell, self.problem.place) = (Some(cell), Place::Cell(cell));
        self
    }

    pub(super) fn on_key(&mut self, key: impl Into<String>) -> &mut Self {
        self.spot.key = Some(key.into());
        self
    }

    /// Places a finding outside any level at the first line of its file that `matches`.
    pub(super) fn on_line(&mut self, game: &Game, matches: impl Fn(&str) -> bool) -> &mut Self {
        let text = game.files.read_text(&self.problem.file).unwrap_or_default();
        if let Some((_, line)) = text.lines().zip(1..).find(|(line, _)| matches(line)) {
            self.problem.place = Place::Line { line, column: 1 };
        }
        self
    }

    pub(super) fn on_line_quoting(&mut self, game: &Game, name: &str) -> &mut Self {
        self.on_line(game, |line| super::subject::quotes(line, name))
    }

    pub(super) fn help(&mut self, help: impl fmt::Display) -> &mut Self {
        self.problem.help = Some(help.to_string());
        self
    }

    /// Names the one of `known` that `typed` was probably meant to be, and returns it.
    pub(super) fn suggest<'a>(&mut self, typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<String> {
        let meant = closest(typed, known)?;
        self.help(format!("did you mean `{meant}`?"));
        Some(meant.to_owned())
    }

    pub(super) fn fix(
        &mut self,
        label: impl Into<String>,
        edit: impl Fn(&mut Level) + Send + Sync + 'static,
    ) -> &mut Self {
        self.fixes.push(Fix { label: label.into(), edit: Arc::new(edit) });
        self
    }

    /// A fix that edits the object that the finding is on.
    pub(super) fn fix_object(
        &mut self,
        label: impl Into<String>,
        edit: impl Fn(&mut Object) + Send + Sync + 'static,
    ) -> &mut Self {
        let id = self.spot.object;
        self.fix(label, move |level| id.and_then(|id| level.object_mut(id)).into_iter().for_each(&edit))
    }

    pub(super) fn fix_by_removing_object(&mut self) -> &mut Self {
        let id = self.spot.object;
        self.fix("Remove it", move |level| {
            let holds = |object: &Arc<Object>| Some(object.id) == id;
            for layer in level.layers.iter_mut().filter(|layer| layer.objects().iter().any(holds)) {
                Arc::make_mut(layer).objects_mut().into_iter().for_each(|objects| objects.retain(|each| !holds(each)));
            }
        })
    }
}

/// What the rules have found so far, in one level or in the game's other files.
#[derive(Default)]
pub(super) struct Findings {
    level: Option<String>,
    all: Vec<Finding>,
}

impl Findings {
    pub fn in_level(name: &str) -> Self {
        Self { level: Some(name.to_owned()), all: Vec::new() }
    }

    /// Credits `rule` with what `check` finds.
    pub fn by_rule(&mut self, rule: &'static str, check: impl FnOnce(&mut Self)) {
        let first = self.all.len();
        check(self);
        self.all[first..].sort_by_key(|finding| !finding.problem.is_error());
        if let Some(over) = self.all.get(first + MOST_LISTED) {
            let message = format!("and {} more like these ({rule})", self.all.len() - first - MOST_LISTED);
            let rest = Problem { severity: over.problem.severity, ..Problem::error(&over.problem.file, message) };
            self.all.truncate(first + MOST_LISTED);
            self.add_problem(rest);
        }
        self.all[first..].iter_mut().for_each(|finding| finding.rule = rule);
    }

    pub fn add_problem(&mut self, problem: Problem) {
        self.all.push(Finding { level: self.level.clone(), ..Finding::new(problem) });
    }

    /// A finding in any file of the game.
    pub fn add_in(&mut self, file: &str, severity: Severity, message: impl fmt::Display) -> &mut Finding {
        let index = self.all.len();
        self.add_problem(Problem { severity, ..Problem::error(file, message) });
        &mut self.all[index]
    }

    /// A finding in the level.
    pub fn add(&mut self, severity: Severity, message: impl fmt::Display) -> &mut Finding {
        self.add_in(&Level::file(self.level.as_deref().unwrap_or_default()), severity, message)
    }

    pub fn extend(&mut self, findings: impl IntoIterator<Item = Finding>) {
        self.all.extend(findings);
    }

    pub fn is_readable(&self) -> bool {
        !self.all.iter().any(|finding| finding.rule == "unreadable" && finding.problem.is_error())
    }

    pub fn errors_first(mut self) -> Vec<Finding> {
        self.all.sort_by_key(|finding| !finding.problem.is_error());
        self.all
    }
}
