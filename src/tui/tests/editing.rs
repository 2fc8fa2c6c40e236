//! Changing the form: the grid editor, undo and pasting.

use super::rig::Rig;
use crate::tui::action::AppEvent;
use crate::tui::form::Entry;
use crate::tui::tab::ViewId;

#[test]
fn the_grid_and_the_text_keep_in_step() {
    let mut rig = Rig::with(&["AA", "7c2d"], &[(Entry::BOARD, "Ks9s7d4h")]);
    assert_eq!(rig.press("Ctrl-G Right Right Right +").range(0), "AA,AJs+");
    assert_eq!(
        rig.press("w 25 Enter Left b Space").range(0),
        "AA,AKs,AJs:0.25"
    );
    assert_eq!(rig.press("s Down Space").range(0), "AA,AKs,AJs:0.25,AhQh");
    assert_eq!(rig.press("u u U").range(0), "AA,AKs,AJs:0.25");

    rig.press("Tab Ctrl-U 22");
    assert_eq!(rig.press("Esc Esc Space").range(0), "22,AQs");
}

#[test]
fn the_brush_paints_a_block_with_its_weight() {
    let mut rig = Rig::with(&["22", "7c2d"], &[]);
    rig.press("Ctrl-G b b v Right Down Space");
    assert_eq!(rig.range(0), "KK+:0.5,22,AKs:0.5,AKo:0.5");

    // Painting what is there already clears it.
    assert_eq!(rig.press("v Up Space").range(0), "AA:0.5,22,AKo:0.5");
    // A weight that is typed stays on the brush.
    rig.press("x w 10 Enter Left Space");
    assert_eq!(rig.range(0), "AA:0.1,AKs:0.1");
}

#[test]
fn growing_and_shrinking_keep_a_range_that_was_built_by_hand() {
    let mut rig = Rig::with(&["AA,72o,54s:0.5", "7c2d"], &[]);
    assert_eq!(rig.press("Ctrl-G >").range(0), "QQ+,54s:0.5,72o");
    assert_eq!(rig.press("<").range(0), "QQ+,54s:0.5");

    let mut by_percent = Rig::with(&["15%", "7c2d"], &[]);
    assert_eq!(by_percent.press("Ctrl-G > > <").range(0), "16%");
}

#[test]
fn a_run_of_keys_in_one_field_is_one_step_of_undo() {
    let mut rig = Rig::with(&["AA", "KK"], &[(Entry::BOARD, "Ks9s7d4h")]);
    rig.press(",QQ Tab ,JJ Ctrl-_");
    assert_eq!([rig.range(0), rig.range(1)], ["AA,QQ", "KK"]);
    assert_eq!(rig.press("Ctrl-_").range(0), "AA");
}

#[test]
fn a_pasted_history_fills_in_the_spot() {
    let mut rig = Rig::new();
    // A terminal pastes each line break as a carriage return.
    let history = include_str!("../../../tests/data/history.txt").replace('\n', "\r");
    rig.send([AppEvent::Paste(history)]);

    assert_eq!(rig.spot().summary(), "hold'em: AsAh v JdTc on 9c8d2h7sAd");
    assert_eq!(rig.app.workspace().current_view(), ViewId::Streets);
}
