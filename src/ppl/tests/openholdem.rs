//! Where the manual of OpenPPL is loose, the values that OpenHoldem gives.

use super::{analyse_with, assert_all_hold, assert_fails};
use crate::Request;

/// The line of the rule that one hand takes.
fn deciding_line(file: &str, hand: &str, board: &str) -> Option<usize> {
    let on_cards = |request: &mut Request| {
        request.hand = hand.to_owned();
        request.board = board.to_owned();
    };
    analyse_with(file.as_bytes(), on_cards).unwrap().actions[0].line
}

#[test]
fn only_a_rule_turns_on_the_old_meaning_of_kickers() {
    let rules =
        "##f$flop##\nWHEN HaveSecondBestKickerOrBetter RaiseMax FORCE\nWHEN Others Fold FORCE\n";
    let line_with = |ending| deciding_line(&format!("{rules}{ending}"), "Ks4d", "Kh9c2s");
    assert_eq!(line_with("// HaveBestKickerOrBetter"), Some(3));
    assert_eq!(line_with("##notes##\nHaveBestKickerOrBetter"), Some(3));
    assert_eq!(
        line_with("##f$turn##\nWHEN HaveBestKickerOrBetter Call FORCE"),
        Some(2)
    );
}

#[test]
fn a_files_own_name_leaves_the_native_one_alone() {
    // Sevens on K72 fill up with three kings or three deuces, and make quads with one seven.
    let file = "##NOuts##\n20\n##f$flop##\nWHEN NOuts = 20 AND nouts = 7 RaiseMax FORCE\n";
    assert_eq!(deciding_line(file, "7h7s", "Kd7c2h"), Some(4));
    let file = "##Balance##\n5\n##f$preflop##\nWHEN BALANCE = 5 AND balance > 5 RaiseMax FORCE\n";
    assert_eq!(deciding_line(file, "7h7s", ""), Some(4));
    assert_fails(
        "##f$flop##\nWHEN NOuts > 4 Call FORCE\n",
        &["NOuts", "nouts"],
    );
}

#[test]
fn a_change_of_memory_is_worth_nothing() {
    let claim = "me_st_A_5 + me_inc_A + me_add_A_3 + me_sub_A_2 = 0 AND me_re_A = 7";
    assert_all_hold(claim, |request| request.hand = "AhKd".to_owned());
}

#[test]
fn a_file_that_calls_is_oh_script_whatever_else_it_has() {
    assert_fails("##f$call##\nf$cheap OR [\n##f$flop##\n0\n", &["OH-script"]);
    let left_empty = "##f$call##\n// unused\n##f$preflop##\nWHEN Others Call FORCE\n";
    assert_eq!(deciding_line(left_empty, "AhAd", ""), Some(4));
}

#[test]
fn the_ante_is_invested_in_the_first_round() {
    assert_all_hold(
        "TotalInvestedThisRound = 1.25; StackSizeAtBeginningOfCurrentRound = 100",
        |request| {
            request.hand = "AhKd".to_owned();
            request.ante = Some(0.25);
            request.line = "BTN raise 3, BB ?".to_owned();
        },
    );
}

#[test]
fn the_old_dialect_has_its_own_names() {
    let file =
        "custom\nturn\nwhen fourof1suitonturn and maxcurrentopponentstacksize > 50 call force\n";
    assert_eq!(deciding_line(file, "AhQd", "Ks9s7s2s"), Some(3));
    assert_fails(
        "custom\npreflop\nwhen islist280 call force\n",
        &["there is no list 280"],
    );
}
