//! A value of the wrong type, which the game passes over, or out of range, which it brings into range.

use playproof_level::{Field, Fields, Severity, Value};

use super::{Findings, Subject};

struct Fault {
    severity: Severity,
    why: String,
    field: String,
    /// What the game uses in its place; `None` for the default.
    usable: Option<Value>,
}

impl Fault {
    fn find(field: &Field, values: &Fields) -> Option<Self> {
        let value = values.get(&field.name)?;
        let why = field.check(value).err()?;
        let severity = if field.ty.read(value).is_ok() { Severity::Warning } else { Severity::Error };
        let usable = Some(field.usable(Some(value))).filter(|usable| *usable != field.default);
        Some(Self { severity, why, field: field.name.clone(), usable })
    }

    fn label(&self) -> String {
        self.usable.as_ref().map_or("Use the default".to_owned(), |usable| format!("Use {}", usable.quoted()))
    }

    fn mend(&self, values: &mut Fields) {
        values.remove(&self.field);
        values.extend(self.usable.clone().map(|usable| (self.field.clone(), usable)));
    }
}

pub(super) fn check(subject: &Subject<'_>, found: &mut Findings) {
    let level = subject.level;
    for fault in subject.program.game.manifest.carry.iter().filter_map(|each| Fault::find(&each.field, &level.carry)) {
        let finding = found.add(fault.severity, format!("in `carry`, {}", fault.why));
        finding.on_key(format!("carry.{}", fault.field)).fix(fault.label(), move |level| fault.mend(&mut level.carry));
    }
    for (object, kind) in subject.objects_with_kinds() {
        for fault in kind.schema.fields.iter().filter_map(|field| Fault::find(field, &object.fields)) {
            let finding = found.add(fault.severity, format!("in {}, {}", object.describe(), fault.why));
            finding.on_object(object).on_key(format!("fields.{}", fault.field));
            finding.fix_object(fault.label(), move |object| fault.mend(&mut object.fields));
        }
    }
    let too_far = |opacity: f32| {
        let usable = opacity.clamp(0.0, 1.0);
        (usable != opacity).then(|| (format!("`opacity` must be from 0 to 1, not {opacity}"), usable))
    };
    for layer in &level.layers {
        if let Some((why, usable)) = too_far(layer.appearance.opacity) {
            let id = layer.id;
            let finding = found.add(Severity::Warning, format!("in {}, {why}", layer.describe()));
            finding.on_layer(id).on_key("opacity").fix(format!("Use {usable}"), move |level| {
                level.layer_mut(id).into_iter().for_each(|layer| layer.appearance.opacity = usable);
            });
        }
    }
    for (object, (why, usable)) in level.objects().filter_map(|object| Some((object, too_far(object.opacity)?))) {
        let finding = found.add(Severity::Warning, format!("in {}, {why}", object.describe()));
        finding
            .on_object(object)
            .on_key("opacity")
            .fix_object(format!("Use {usable}"), move |each| each.opacity = usable);
    }
}
