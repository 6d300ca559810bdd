//! `draw`, from Luau to the pixel.

use glam::IVec2;

use crate::canvas::*;

const HALF_RED: [u8; 3] = [128, 0, 0];

#[test]
fn a_rectangle_covers_just_its_pixels_and_a_radius_takes_its_corners() {
    let picture = drawn("draw.rect(-40, -40, 20, 10, 'leaf') draw.rect(0, 0, 40, 40, { fill = '#f00', radius = 12 })");
    picture.has(&[(-40, -40, GREEN), (-21, -31, GREEN), (-20, -31, BLACK), (-41, -40, BLACK), (-21, -30, BLACK)]);
    picture.has(&[(1, 1, BLACK), (20, 0, RED), (5, 5, RED), (38, 38, BLACK)]);
}

#[test]
fn a_stroke_lies_inside_and_an_arc_spans_its_angles() {
    let ring = drawn("draw.circle(0, 0, 30, { fill = '#00f', stroke = '#fff', width = 5 })");
    ring.has(&[(0, 0, BLUE), (23, 0, BLUE), (27, 0, WHITE), (31, 0, BLACK), (24, 24, BLACK)]);
    let pie = drawn("draw.arc(0, 0, 30, -90, 180, '#f00')");
    pie.has(&[(10, -10, RED), (10, 10, RED), (-10, 10, RED), (-10, -10, BLACK)]);
}

#[test]
fn gradients_run_across_the_figure() {
    let picture = drawn(
        "draw.rect(-50, -50, 20, 100, { fill = { from = '#000', to = '#f00' } })
         draw.circle(20, 0, 20, { fill = { from = '#00f', to = '#000', radial = true } })",
    );
    picture.has(&[(-40, -50, BLACK), (-40, 0, HALF_RED), (-40, 49, RED), (29, 0, [0, 0, 134])]);
}

#[test]
fn a_translucent_polygon_is_even_across_its_triangles_and_keeps_its_notch() {
    for order in ["points", "{ points[5], points[4], points[3], points[2], points[1] }"] {
        let picture = drawn(&format!(
            "local v = vector.create
             local points = {{ v(-40, -40), v(40, -40), v(40, 40), v(0, 0), v(-40, 40) }}
             draw.polygon({order}, '#ff000080')"
        ));
        (-39..0).flat_map(|y| (-39..39).map(move |x| (x, y))).for_each(|(x, y)| picture.has(&[(x, y, HALF_RED)]));
        picture.has(&[(0, 20, BLACK), (35, 20, HALF_RED), (0, -42, BLACK)]);
    }
}

#[test]
fn a_line_has_its_width() {
    drawn("draw.line(-30, 0, 30, 0, '#fff', 4)").has(&[(0, -2, WHITE), (0, 1, WHITE), (0, 2, BLACK), (34, 0, BLACK)]);
}

#[test]
fn groups_nest_and_end_at_their_pop() {
    let picture = drawn(
        "draw.push({ x = 20, angle = 90, opacity = 0.5 })
         draw.push({ scale = 2, clip = { 0, 0, 10, 4 } })
         draw.rect(0, 0, 50, 50, '#f00')
         draw.pop() draw.pop()
         draw.rect(-40, -40, 5, 5, '#f00')
         draw.push({ opacity = 0 })",
    );
    picture.has(&[(19, 0, HALF_RED), (12, 19, HALF_RED), (11, 10, BLACK), (15, 20, BLACK), (-38, -38, RED)]);
}

#[test]
fn each_blend_mode_does_its_sum() {
    let modes = [("add", [255, 128, 128]), ("multiply", [64, 0, 0]), ("screen", [192, 128, 128]), ("normal", [128; 3])];
    for (mode, expected) in modes {
        let body = format!(
            "draw.rect(0, 0, 9, 9, '#800000') draw.push({{ blend = '{mode}' }}) draw.rect(0, 0, 9, 9, '#808080')"
        );
        drawn(&body).has(&[(4, 4, expected)]);
    }
}

#[test]
fn a_flattened_group_fades_as_one_and_erases_only_itself() {
    let picture = drawn(
        "draw.rect(20, 0, 10, 10, '#00f')
         draw.push({ flatten = true, opacity = 0.5 })
         draw.rect(0, 0, 30, 10, '#0f0') draw.rect(0, 0, 30, 10, '#f00')
         draw.push({ blend = 'erase' }) draw.rect(20, 0, 10, 10, '#fff')",
    );
    picture.has(&[(5, 5, HALF_RED), (25, 5, BLUE)]);
}

#[test]
fn sprites_and_images_go_where_they_are_put() {
    let picture = drawn(
        "draw.sprite('sheet', -40, -40)
         draw.sprite('sheet', -20, -40, { time = 0.15, width = 20 })
         draw.sprites('sheet', { vector.create(20, -40), vector.create(40, -40) }, { opacity = 0.5 })
         draw.image('art/sheet.png', -50, 0, { part = { 0, 10, 10, 10 } })
         draw.image('art/sheet.png', 0, 0, { width = 45, height = 45, tiled = true, scroll = vector.create(10, 0) })",
    );
    picture.has(&[(-45, -45, RED), (-36, -36, RED), (-35, -40, BLACK), (-30, -50, GREEN), (-11, -31, GREEN)]);
    picture.has(&[(20, -40, HALF_RED), (40, -40, HALF_RED), (-45, 5, BLUE), (-39, 5, BLACK)]);
    picture.has(&[(5, 5, GREEN), (15, 5, RED), (25, 35, WHITE), (44, 44, GREEN), (45, 44, BLACK)]);
}

#[test]
fn an_images_border_does_not_stretch() {
    let picture = drawn(
        "draw.image('art/sheet.png', -40, -40, { part = { 5, 5, 15, 15 }, width = 80, height = 80, border = 5 })",
    );
    picture.has(&[(-36, -36, RED), (-35, -36, GREEN), (-36, -35, BLUE), (39, 39, WHITE)]);
}

#[test]
fn the_body_is_the_sprite_under_the_groups_pen() {
    let kind = "return kind({ sprite = 'sheet', draw = function() draw.push({ x = 20, scale = 2, opacity = 0.5 }) draw.body() end })";
    Canvas::new(files(), kind).after(1).has(&[(0, 0, BLACK), (10, -10, HALF_RED), (29, 9, HALF_RED), (30, 0, BLACK)]);
}

#[test]
fn a_sprite_shows_the_row_of_its_direction_or_mirrors_one() {
    let files =
        || files().with("art/hero.sprite", "image = 'art/sheet.png'\nframe = [20, 10]\ndirections = ['down', 'right']");
    for (facing, left, right) in [("0, 1", RED, GREEN), ("1, 0.3", BLUE, WHITE), ("-1, 0", WHITE, BLUE)] {
        let kind = format!(
            "return kind({{ sprite = 'hero', size = {{ 2, 1 }}, on_start = function(self) self.facing = vector.create({facing}) end }})"
        );
        Canvas::new(files(), &kind).after(1).has(&[(-5, 0, left), (5, 0, right)]);
    }
}

#[test]
fn text_fills_the_box_that_it_measures_and_is_aligned_in_it() {
    let text = "local options = { size = 14, wrap = 80, align = 'centre', valign = 'middle' } local words = 'Hello wide world'";
    let [first, last] = drawn(&format!("{text} draw.text(words, 0, 0, options)")).ink().unwrap();
    let boxed = format!("{text} local w, h = draw.measure(words, options) draw.rect(-w / 2, -h / 2, w, h, '#fff')");
    let [corner, end] = drawn(&boxed).ink().unwrap();
    assert_eq!((corner.y, end.y), (-17, 16), "two lines of 1.21 times 14 pixels");
    assert!((first - corner).cmpge(IVec2::ZERO).all() && (first - corner).max_element() < 5, "{first} in {corner}");
    assert!((end - last).cmpge(IVec2::ZERO).all() && (end - last).max_element() < 5, "{last} in {end}");
}

#[test]
fn revealed_text_keeps_its_place_and_right_to_left_text_starts_at_the_right() {
    let shown = |words: &str, count: u32| {
        drawn(&format!("draw.text('{words}', 0, 0, {{ align = 'centre', reveal = {count} }})")).ink()
    };
    assert_eq!(shown("MMMM", 0), None);
    assert!(shown("MMMM", 1).unwrap()[1].x < -15);
    // The override makes any letters run from the right, and is a character itself.
    assert!(shown("\u{202e}MMMM", 2).unwrap()[0].x > 15);
}

#[test]
fn a_tween_glides_from_where_it_was_to_its_new_target() {
    let body = "draw.rect(draw.tween('x', if game.tick() < 10 then -40 else 20, 1, 'linear'), 0, 10, 10, '#fff')";
    let mut canvas = Canvas::new(files(), &drawing(body));
    assert_eq!([9, 1, 30, 30, 5].map(|ticks| canvas.after(ticks).ink().unwrap()[0].x), [-40, -40, -10, 20, 20]);
}

#[test]
fn darkness_spares_what_a_light_reaches() {
    let picture = drawn(
        "draw.darkness('#202020') draw.rect(-50, -50, 100, 100, '#fff')
         draw.light(-25, -25, 20, { color = '#f00' })
         draw.light(0, 25, 200, { angle = 0, spread = 40 })",
    );
    picture.has(&[(-25, -25, [255, 32, 32]), (25, -25, [32; 3]), (20, 25, WHITE), (-20, 25, [32; 3])]);
}

#[test]
fn a_mistake_in_a_draw_handler_has_its_line_and_cause() {
    let cases = [
        ("self.n = 1", "can only read"),
        ("game.spawn('a', vector.zero)", "can only read"),
        ("math.random()", "draw.random"),
        ("draw.rect(0, 0, 1, 1, 'leef')", "did you mean `leaf`?"),
        ("draw.text('a', 0, 0, { colour = '#fff' })", "did you mean `color`?"),
        ("draw.circle(0, 0 / 0, 1, '#fff')", "not finite"),
        ("draw.pop()", "no `draw.push`"),
        ("draw.push({ blend = 'burn' })", "\"multiply\""),
        ("draw.lines({ vector.zero, 3 }, '#fff')", "point 2"),
        ("draw.ease('bouncy', 0)", "no easing `bouncy`"),
        ("while true do draw.push({}) end", "nested at most"),
        ("while true do draw.line(0, 0, 1, 1, '#fff') end", "limit of 250000"),
    ];
    for (body, expected) in cases {
        let problem = Canvas::new(files(), &drawing(body)).ticks(1).err().expect(body);
        assert!(problem.location() == "kinds/a.luau:2" && problem.message.contains(expected), "{body}: {problem}");
    }
    let outside = Canvas::new(files(), "return kind({ on_start = function() draw.pop() end })").ticks(1).err().unwrap();
    assert!(outside.message.contains("only inside a `draw` handler"), "{outside}");
}

#[test]
fn missing_art_is_reported_once_and_extreme_numbers_draw_nothing_wrong() {
    let body = "draw.sprite('shet', 0, 0) draw.particles('none', 0, 0) draw.text('a', 0, 0, { font = 'lost' })
        for _, size in { 0, -5, 1e-30, 1e30 } do
            draw.push({ scale = size, flatten = true, clip = { 0, 0, size, size } })
            draw.rect(0, 0, size, size, { stroke = '#fff', blur = size }) draw.text('a', 0, 0, { size = size, wrap = size })
            draw.image('art/sheet.png', 0, 0, { tiled = true, width = size }) draw.sprite('sheet', 0, 0, { scale = size })
            draw.polygon({ vector.zero, vector.zero, vector.one * size }, '#fff') draw.polygon({}, '#fff')
            draw.pop()
        end
        draw.rect(-50, -50, 5, 5, '#f00')";
    let mut canvas = Canvas::new(files(), &drawing(body));
    canvas.after(1);
    canvas.after(1).has(&[(-48, -48, RED)]);
    let problems = canvas.headless.renderer.take_problems();
    let files: Vec<&str> = problems.iter().map(|problem| problem.file.as_str()).collect();
    assert_eq!(files, ["art/shet.sprite", "art/none.particles", "fonts/lost.ttf"]);
    assert_eq!(problems[0].help.as_deref(), Some("did you mean `sheet`?"));
}
