//! Results as the user types, and ranges that are made from them.

use super::rig::{Rig, RigMode, assert_is_recorded};
use crate::tui::action::AppEvent;
use crate::tui::form::Entry;
use crate::tui::screen;
use crate::tui::tab::ViewId;
use crate::tui::theme::Paper;

#[test]
fn the_readme_shows_the_app_as_it_draws() {
    let fields = [(Entry::BOARD, "Ks 7s 2d"), (Entry::SEED, "7")];
    let mut rig = Rig::with(&["$BTN", "$BB"], &fields);
    rig.resize(160, 45).press("Esc h");
    let picture = rig.export("I", "app.svg").unwrap();
    assert_is_recorded("docs/app.svg", &picture);
}

/// Each step of a played sample is a picture, and they take turns as they do in the app.
#[test]
fn the_readme_shows_a_sample_converge() {
    const STEPS: usize = 16;
    const SECONDS_A_STEP: f64 = 0.8;

    let mut rig = Rig::with(&["AsKs", "QhQd"], &[(Entry::SEED, "7")]);
    rig.press("Esc").press(">");
    let mut pictures = Vec::new();
    for step in 0..STEPS {
        pictures.push(screen::picture(&rig.app, Paper::Dark));
        rig.press(">").shows(if step == 0 {
            "After 20 trials"
        } else {
            "trials"
        });
    }

    let (opening, _) = pictures[0].split_once('\n').unwrap();
    let (seconds, shown) = (SECONDS_A_STEP * STEPS as f64, 100.0 / STEPS as f64);
    let mut animation = format!(
        "{opening}\n<style>.step {{ visibility: hidden; animation: turn {seconds:.1}s step-end infinite }}\n\
         @keyframes turn {{ 0% {{ visibility: visible }} {shown}% {{ visibility: hidden }} }}</style>\n{}",
        // A viewer that does not animate shows the end.
        pictures[STEPS - 1]
    );
    for (step, picture) in pictures.iter().enumerate().take(STEPS - 1) {
        let delay = SECONDS_A_STEP * step as f64;
        animation +=
            &format!("<g class=\"step\" style=\"animation-delay: {delay:.1}s\">\n{picture}</g>\n");
    }
    assert_is_recorded("docs/converging.svg", &(animation + "</svg>\n"));
}

#[test]
fn typing_two_hands_gives_the_exact_result() {
    let mut rig = Rig::new();
    rig.press("Esc X AsAh Tab JdTc")
        .shows("82.04%")
        .shows("Exhaustive, 1,712,304 trials");
    rig.press("Up Up Up Up 9c8d2h7sAd")
        .shows("three aces")
        .shows("jack-high straight");
}

#[test]
fn an_exact_run_that_was_stopped_shows_rough_figures() {
    let mut rig = Rig::with(&["AsAh", "JdTc"], &[]);
    rig.mode = RigMode::Stopped;
    rig.send([AppEvent::Reload]);
    rig.shows("~82% so far").shows("partial").lacks("82.04");
}

#[test]
fn a_long_count_shows_an_estimate_with_its_error_first() {
    let mut rig = Rig::with(&["random", "random"], &[(Entry::BOARD, "Ks9s7d")]);
    rig.mode = RigMode::Unfinished;
    rig.press("Down Down random")
        .shows("An estimate, while every deal is counted")
        .shows("% \u{b1}0.")
        .lacks("Exhaustive");

    rig.mode = RigMode::Full;
    rig.send([AppEvent::Reload]);
    rig.shows("33.33%").shows("Exhaustive").lacks("estimate");
}

#[test]
fn bad_text_stays_and_the_last_result_is_kept() {
    let mut rig = Rig::with(&["AsAh", "JdTc"], &[]);
    rig.press(", K ; Home")
        .shows("AsAh,K;")
        .shows("! `;` is neither a rank")
        .shows("82.04%");

    // A card that is half typed is no error yet.
    rig.press("End Ctrl-_ Up Up K")
        .shows("The king needs a suit")
        .lacks("!");
}

#[test]
fn a_range_is_narrowed_by_class_and_by_equity() {
    let mut rig = Rig::with(&["99+,AK", "KhQh"], &[(Entry::BOARD, "Ks9s7d")]);
    rig.press("Esc b").press("Down Space a");
    assert_eq!(rig.range(0), "(99+,AK):flop(#set)");

    rig.press("P h").press("a 95 Enter");
    assert_eq!(rig.range(0), "KdKc,9h9d,9h9c,9d9c");
}

#[test]
fn a_cut_by_equity_is_flagged_once_its_board_is_gone() {
    const WARNING: &str = "range 1 was cut by equity on Ks9s7d";

    let mut rig = Rig::with(&["AA,22", "KhQh"], &[(Entry::BOARD, "Ks9s7d")]);
    rig.press("Esc h").press("a 50 Enter").lacks(WARNING);
    rig.press("t").lacks(WARNING);
    rig.press("/ Ctrl-U 2c3c4c Esc").shows(WARNING);
    rig.press("w").shows("range 2 was cut by equity");
    rig.press("u u").lacks("was cut by equity");
}

#[test]
fn a_class_word_is_completed_and_read_back_in_words() {
    let mut rig = Rig::with(&["AK", "QQ"], &[(Entry::BOARD, "Ks9s7d")]);
    rig.press(":flo Right #top-k")
        .shows("Right completes: #top-kicker");
    rig.press("Right + )");
    assert_eq!(rig.range(0), "AK:flop(#top-kicker+)");
    rig.shows("ace-king; on the flop top kicker or better");
}

#[test]
fn with_pot_odds_the_cut_that_is_offered_is_where_a_call_breaks_even() {
    let fields = [
        (Entry::BOARD, "Ks9s7d"),
        (Entry::POT, "100"),
        (Entry::CALL, "50"),
    ];
    let mut rig = Rig::with(&["AA,22", "KhQh"], &fields);
    rig.press("Esc h").press("a").shows("> 33.33");
    assert_eq!(rig.press("Enter").range(0), "AA");
}

#[test]
fn each_view_of_a_study_exports_its_own_list() {
    let mut rig = Rig::new();
    let mut heading = |view, name| {
        let csv = rig
            .show(view)
            .press("Esc")
            .export("e Ctrl-U", name)
            .unwrap();
        csv.lines().next().unwrap().to_owned()
    };
    assert!(heading(ViewId::Summary, "1.csv").contains("brier"));
    assert!(heading(ViewId::Calibration, "2.csv").ends_with("estimate,hands,won"));
    assert!(heading(ViewId::Dealt, "3.csv").starts_with("hole,board"));
}
