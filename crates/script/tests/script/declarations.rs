use playproof_level::{FieldType, Value};

use crate::stage::program;

#[test]
fn a_field_is_declared_once_for_the_inspector_and_the_type_checker() {
    let source = "return kind({ fields = { rate = { default = 2, min = 1, max = 5, unit = 'Hz', help = 'How often.' }, mode = { options = { 'on', 'off' } } } })";
    let program = program(&[("kinds/moving_saw.luau", source)]);
    let schema = &program.kinds.named("moving_saw").unwrap().schema;
    let rate = schema.field("rate").unwrap();
    assert_eq!(
        (&rate.ty, &rate.default, rate.min, rate.max),
        (&FieldType::Number, &Value::Number(2.0), Some(1.0), Some(5.0))
    );
    assert_eq!((rate.unit.as_str(), rate.help.as_str()), ("Hz", "How often."));
    assert_eq!(schema.field("mode").unwrap().default, "on".into());
    assert!(
        program
            .type_definitions()
            .contains("type MovingSaw extends Entity with\n\tmode: \"on\" | \"off\"\n\trate: number\nend")
    );
}

#[test]
fn a_slip_in_a_declaration_gives_its_line_and_the_mend() {
    let cases = [
        ("on_tuch = function() end", "did you mean `on_touch`?"),
        ("on_touch = 3", "must be a function"),
        ("walk = { sped = 2 }", "unknown setting `sped`"),
        ("walk = { speed = 'fast' }", "in `walk.speed`"),
        ("walk = { speed = { field = 'pace' } }", "no field `pace`"),
        ("walk = {}, patrol = {}", "moves in one way"),
        ("pickup = { gives = 'gems' }", "under [carry]"),
        ("fields = { n = { type = 'float' } }", "must be one of flag"),
        ("fields = { n = { default = 9, max = 5 } }", "at most 5"),
    ];
    for (line, cause) in cases {
        let problem = program(&[("kinds/a.luau", &format!("return kind({{\n{line}\n}})"))]).problems.remove(0);
        assert!(problem.location() == "kinds/a.luau:2" && problem.message.contains(cause), "{line}: {problem}");
    }
    assert!(program(&[("kinds/a.luau", "")]).problems[0].message.contains("return kind"));
}
