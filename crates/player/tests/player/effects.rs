//! Particles, shaking, targets and WGSL effects.

use glam::IVec2;
use playproof_level::{Game, Particles};
use playproof_render::effect_problems;

use crate::canvas::*;

/// One white square of 4 pixels, which flies right at 30 pixels a second for a second.
const DART: &str = "count = 1\nlife = 1\nangle = 0\nspread = 0\nspeed = 30\nsize = 4\nscale = 1\nshape = 'square'\n";

fn on_start(body: &str) -> String {
    format!("return kind({{ draw = function() end, on_start = function(self) {body} end }})")
}

fn middle(picture: &Picture) -> Option<IVec2> {
    picture.ink().map(|[first, last]| (first + last + 1) / 2)
}

#[test]
fn a_burst_flies_falls_and_ends_without_touching_the_state() {
    let files = || files().with("art/dart.particles", format!("{DART}gravity = [0, 80]"));
    let mut canvas = Canvas::new(files(), &on_start("effects.burst('dart', self.position) effects.shake(0)"));
    assert_eq!(middle(&canvas.after(1)), Some(IVec2::ZERO));
    assert_eq!(middle(&canvas.after(30)), Some(IVec2::new(15, 10)));
    assert_eq!(middle(&canvas.after(31)), None);
    assert_eq!(canvas.run.state.hash(), Canvas::new(files(), &on_start("")).ticks(62).unwrap().run.state.hash());
}

#[test]
fn particles_start_unaided_on_the_occasions_that_they_name() {
    for (occasion, expected) in [("a.removed", Some(IVec2::new(15, 0))), ("a.landed", None), ("b.removed", None)] {
        let files = files().with("art/dart.particles", format!("{DART}on = '{occasion}'"));
        assert_eq!(middle(&Canvas::new(files, &on_start("self:remove()")).after(31)), expected, "{occasion}");
    }
}

#[test]
fn a_stream_goes_on_and_drag_stops_it_short() {
    let files =
        files().with("art/dart.particles", format!("{}rate = 2\ndrag = 3", DART.replace("speed = 30", "speed = 120")));
    let picture = Canvas::new(files, &drawing("draw.particles('dart', 0, 0, { age = 100.25 })")).after(1);
    // At 0.25 s and 0.75 s, each has gone 120 / 3 * (1 - e^(-3 t)).
    picture.has(&[(21, 0, WHITE), (35, 0, WHITE), (28, 0, BLACK), (0, 0, BLACK)]);
}

#[test]
fn a_mistake_in_particles_names_its_line() {
    let cases = [
        ("speed = [1, 2, 3]", "the least and the most"),
        ("gravty = [0, 1]", "no key `gravty`"),
        ("color = ['#fff', 'pink']", "a colour"),
        ("on = ['landed']", "needs a kind"),
        ("on = ['player.fell']", "one of jumped"),
        ("rate = 1e9", "past the limit"),
        ("life = -1", "below 0"),
    ];
    for (line, expected) in cases {
        let problem = Particles::parse("p", &format!("format = 1\n{line}")).unwrap_err();
        assert!(problem.line() == Some(2) && problem.message.contains(expected), "{line}: {problem}");
    }
}

#[test]
fn a_shake_throws_the_picture_within_its_strength_and_dies_down() {
    let kind = "return kind({ draw = function() draw.rect(-2, -2, 4, 4, '#fff') end, on_start = function() effects.shake(1, 0.25) end })";
    let mut canvas = Canvas::new(files(), kind);
    let thrown: Vec<f32> = (0..16).map(|_| middle(&canvas.after(1)).unwrap().as_vec2().length()).collect();
    assert!(
        thrown[..4].iter().any(|way| *way > 3.0) && thrown.iter().all(|way| *way <= 11.0) && thrown[15] == 0.0,
        "{thrown:?}"
    );
}

const LENS: &str = "struct Values { radius: f32, filter_color: vec4f, shifts: array<vec4f, 2> }
fn effect(at: vec2f) -> vec4f {
    return select(source(at + values.shifts[1].xy) * values.filter_color, other(at), length(at) < values.radius);
}";

#[test]
fn an_effect_gets_its_values_its_own_coordinates_and_another_target() {
    let body = "draw.push({ target = 'hidden', resolution = 0.5 }) draw.rect(-50, -50, 100, 100, '#00f') draw.pop()
        local values = { radius = 5, filter_color = '#f00', shifts = { 0, 0, 0, 0, 0, 5, 0, 0 } }
        draw.push({ x = 20, scale = 2, effect = 'lens', other = 'hidden', values = values })
        draw.rect(-50, -10, 100, 20, '#fff') draw.pop()
        draw.push({ clip = { -50, 40, 10, 10 } }) draw.target('hidden')";
    let mut canvas = Canvas::new(files().with("effects/lens.wgsl", LENS), &drawing(body));
    let picture = canvas.after(1);
    assert_eq!(canvas.headless.renderer.take_problems(), []);
    picture.has(&[
        (20, 0, BLUE),
        (28, 0, BLUE),
        (32, 0, RED),
        (0, -28, RED),
        (0, 12, BLACK),
        (-45, 45, BLUE),
        (-35, 45, BLACK),
    ]);
}

#[test]
fn a_bad_effect_is_told_with_its_line_and_the_group_is_shown_plain() {
    let with = |line: &str| format!("// A comment.\nfn effect(at: vec2f) -> vec4f {{\n{line}\n}}\n");
    let cases = [
        (with("return sauce(at);"), 3, "sauce"),
        (with("return source(at)"), 4, "expected `;`"),
        (with("return at * 2.0;"), 3, "The `return` expression does not match"),
        (with("if true { return source(at);"), 4, "expected"),
        (with(&format!("return source(at){};", " + at.x".repeat(5000))), 3, "too long"),
        (with(&format!("return source(at){} + oops;", " + at.x".repeat(190))), 3, "oops"),
        (with("var many: array<f32, 100000000>; return vec4(many[0]);"), 4, "limit"),
        (format!("@group(1) @binding(0) var mine: sampler;\n{}", with("return source(at);")), 1, "cannot be bound"),
        ("\n\nfn effect(at: f32) -> vec4f { return vec4(at); }".to_owned(), 3, ""),
        ("// fn effect".to_owned(), 1, "needs the function"),
    ];
    for (text, line, expected) in cases {
        let files = files().with("effects/bad.wgsl", text);
        let mut canvas =
            Canvas::new(files.clone(), &drawing("draw.push({ effect = 'bad' }) draw.rect(0, 0, 9, 9, '#f00')"));
        canvas.after(1).has(&[(4, 4, RED)]);
        let problems = canvas.headless.renderer.take_problems();
        assert_eq!(problems, effect_problems(&Game::load(std::sync::Arc::new(files)).unwrap()));
        let [problem] = &problems[..] else { panic!("{problems:?}") };
        assert!(
            problem.file == "effects/bad.wgsl" && problem.line() == Some(line) && problem.message.contains(expected),
            "{problem}"
        );
    }
}

#[test]
fn a_value_that_the_effect_lacks_and_too_many_targets_are_reported() {
    let body = "draw.push({ effect = 'lens', values = { radus = 1 } }) draw.pop()
        for index = 1, 40 do draw.push({ flatten = true }) end draw.rect(0, 0, 9, 9, '#f00')";
    let mut canvas = Canvas::new(files().with("effects/lens.wgsl", LENS), &drawing(body));
    canvas.after(1).has(&[(4, 4, RED)]);
    let problems: Vec<String> = canvas.headless.renderer.take_problems().iter().map(ToString::to_string).collect();
    assert!(
        problems.len() == 2 && problems[0].contains("`radius`?") && problems[1].contains("at most 16"),
        "{problems:?}"
    );
}
