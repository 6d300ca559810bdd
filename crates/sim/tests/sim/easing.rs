//! The curves of tweens.

use playproof_sim::drawing::Easing;

#[test]
fn every_easing_goes_from_0_to_1_without_a_jump() {
    for curve in ["sine", "quad", "cubic", "expo", "back", "elastic", "bounce"] {
        for name in ["in", "out", "in_out"].map(|ends| format!("{ends}_{curve}")) {
            let easing = Easing::named(&name).unwrap();
            let values: Vec<f64> = (-1..=1001).map(|step| easing.at(f64::from(step) / 1000.0)).collect();
            assert_eq!((values[0], values[1002]), (0.0, 1.0));
            assert!(values.windows(2).all(|pair| (pair[0] - pair[1]).abs() < 0.02), "{name}");
        }
    }
}

#[test]
fn easings_have_their_usual_values() {
    let at = |name: &str, time: f64| Easing::named(name).unwrap().at(time);
    assert_eq!(
        [at("linear", 0.25), at("in_quad", 0.5), at("out_cubic", 0.5), at("in_out_quad", 0.25)],
        [0.25, 0.25, 0.875, 0.125]
    );
    assert!((at("out_back", 0.58) - 1.1).abs() < 0.001);
    assert!((at("out_bounce", 0.2) - 7.5625 * 0.04).abs() < 1e-9 && (at("out_bounce", 6.0 / 11.0) - 0.75).abs() < 1e-9);
}
