use playproof_level::History;

#[test]
fn a_gesture_of_many_edits_is_one_step() {
    let mut history = History::new(0);
    (0..3).for_each(|_| *history.edit() += 1);
    assert!(history.commit("Count"));
    assert_eq!(history.undo_label(), Some("Count"));
    assert!(history.undo());
    assert_eq!((*history.current(), history.undo()), (0, false));
    assert!(history.redo());
    assert_eq!(*history.current(), 3);
}

#[test]
fn a_gesture_that_changes_nothing_or_is_cancelled_keeps_redo() {
    let mut history = History::new(0);
    *history.edit() = 1;
    history.undo();
    *history.edit() = 0;
    assert!(!history.commit("Nothing"));
    *history.edit() = 5;
    history.cancel();
    assert!(history.redo());
    assert_eq!(*history.current(), 1);
}
