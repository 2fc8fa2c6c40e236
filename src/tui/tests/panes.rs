//! Which panes a window has, which of them compute, and in what order.

use super::rig::{Rig, RigMode};
use crate::tui::action::AppEvent;
use crate::tui::form::Entry;
use crate::tui::job::{RunId, RunSubject};
use crate::tui::tab::ViewId;

fn on_a_flop() -> Rig {
    Rig::with(&["QQ+,AK", "99-77,KQs"], &[(Entry::BOARD, "Ks9s7d")])
}

/// The runs that start when everything is run again.
fn runs(rig: &mut Rig) -> Vec<(ViewId, Option<usize>)> {
    rig.started.clear();
    rig.send([AppEvent::Reload]);
    let of_the_form = rig
        .started
        .iter()
        .filter(|run| run.subject == RunSubject::Form);
    of_the_form.map(|run| (run.view, run.seat)).collect()
}

#[test]
fn only_visible_panes_compute_and_the_focused_one_comes_first() {
    let equities = (ViewId::Convergence, None);
    let breakdown = (ViewId::Breakdown, None);

    let mut rig = on_a_flop();
    assert_eq!(runs(rig.press("Esc b")), [equities, breakdown]);
    assert_eq!(
        runs(rig.resize(160, 45)),
        [
            equities,
            breakdown,
            (ViewId::Hands, Some(0)),
            (ViewId::Hands, Some(1)),
            (ViewId::NextCard, Some(0)),
        ]
    );
    assert_eq!(runs(rig.press("z")), [equities, breakdown]);
}

#[test]
fn moving_among_exact_panes_starts_no_run() {
    let mut rig = on_a_flop();
    rig.resize(160, 45).started.clear();
    for key in ["Esc", "h", "n", "b", "c"] {
        rig.press(key);
    }
    assert_eq!(rig.started, []);
}

#[test]
fn an_endless_run_does_not_hold_up_the_other_panes() {
    let mut rig = Rig::with(&["AA", "KK"], &[(Entry::Method, "until stopped")]);
    rig.mode = RigMode::Unfinished;
    rig.send([AppEvent::Reload]);
    rig.resize(160, 45);
    assert!(rig.app.workspace().runs().of(RunId::EQUITIES).is_running());
    assert!(rig.started.iter().any(|run| run.view == ViewId::Hands));
}

#[test]
fn a_zoomed_pane_has_the_window_until_a_field_is_wanted() {
    let mut rig = on_a_flop();
    rig.resize(160, 45)
        .press("Esc h")
        .shows("Breakdown")
        .shows("Method");
    rig.press("z")
        .lacks("Breakdown")
        .lacks("Method")
        .shows("Hands of player 1");
    rig.press("Tab").shows("Breakdown").shows("Method");
}

#[test]
fn an_exact_answer_has_a_sample_closing_in_on_it() {
    let mut rig = Rig::with(&["AsAh", "JdTc"], &[]);
    rig.shows("82.04% ┤").shows("a short sample");
    let is_braille = |glyph| ('\u{2801}'..='\u{28ff}').contains(&glyph);
    assert!(rig.screen().contains(is_braille));
}
