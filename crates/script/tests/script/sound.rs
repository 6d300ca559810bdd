use playproof_sim::{Bus, Cue, Log, Tone, step};

use crate::stage::{Stage, on_start};

fn cues(stage: &mut Stage, buttons: &str, ticks: u32) -> Vec<Cue> {
    let (input, mut log, mut cues) = (stage.input(buttons), Log::default(), Vec::new());
    for _ in 0..ticks {
        step(&stage.rules, &mut stage.scripts, &mut stage.state, &input, &mut log).unwrap();
        cues.extend(Cue::all_in(&log.events, &stage.rules, &stage.state));
    }
    cues
}

fn played(cues: &[Cue]) -> Vec<&str> {
    cues.iter().filter_map(|cue| if let Cue::Play { name, .. } = cue { Some(&**name) } else { None }).collect()
}

#[test]
fn each_call_is_a_cue_with_its_numbers_kept_in_range() {
    let calls = "sound.play('hum', { volume = 99, pan = -0.5, loop = true }) sound.stop('hum', 2) \
                 sound.music('waltz') sound.music(nil, -1) sound.bus('music', { pitch = 0.5, fade = 3 })";
    let cues = cues(&mut Stage::with_kind(&on_start(calls)), "", 1);
    let expected = [
        Cue::Play { name: "hum".into(), tone: Tone { volume: 4.0, pitch: 1.0, pan: -0.5 }, at: None, repeat: true },
        Cue::Stop { name: Some("hum".into()), fade: 2.0 },
        Cue::Music { name: Some("waltz".into()), fade: 1.0 },
        Cue::Music { name: None, fade: 0.0 },
        Cue::Bus { bus: Bus::Music, tone: Tone { pitch: 0.5, ..Tone::PLAIN }, fade: 3.0 },
    ];
    assert_eq!(cues[..5], expected);
}

#[test]
fn a_slip_in_a_call_is_told_at_its_line() {
    for (call, hint) in [("sound.play('a', { volme = 1 })", "`volume`"), ("sound.bus('musik')", "`music`")] {
        let fault = Stage::with_kind(&on_start(call)).fault();
        assert_eq!(fault.line(), Some(2));
        assert!(fault.message.contains(hint), "{fault}");
    }
}

#[test]
fn a_kinds_sounds_follow_what_happens_to_it_even_as_it_goes() {
    let mut stage = Stage::new(&[], "........ ........ ........ ........ ........ ........ s.okd..g ########");
    stage.hold("", 10);
    assert_eq!(played(&cues(&mut stage, "jump", 90)), ["jump", "land"]);
    assert_eq!(played(&cues(&mut stage, "right", 90)), ["coin", "key", "door", "finish"]);
}
